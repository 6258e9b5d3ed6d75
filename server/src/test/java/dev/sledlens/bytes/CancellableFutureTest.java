package dev.sledlens.bytes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

class CancellableFutureTest {
    private final CompletableFuture<Integer> first = new CancellableFuture<>();
    private final CompletableFuture<Integer> inner = new CancellableFuture<>();
    private final CompletableFuture<String> last =
            first.thenCompose(value -> inner).thenApply(String::valueOf).exceptionally(failure -> "failed");

    @Test
    void cancellingTheEndCancelsTheStart() {
        last.cancel(true);

        assertThat(first).isCancelled();
    }

    @Test
    void cancellingTheEndCancelsTheStageThatIsRunning() {
        first.complete(1);
        last.cancel(true);

        assertThat(inner).isCancelled();
    }

    @Test
    void aFailureStillPassesDown() {
        first.complete(1);
        inner.completeExceptionally(new IllegalStateException());

        assertThat(last).isCompletedWithValue("failed");
    }
}
