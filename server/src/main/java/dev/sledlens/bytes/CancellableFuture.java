package dev.sledlens.bytes;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A future that is cancelled along with any stage that was derived from it. With a plain future, cancelling the end of
 * a chain would leave the work at its start running.
 */
public final class CancellableFuture<T extends @Nullable Object> extends CompletableFuture<T> {
    /** What this stage waits for: the stage that it was derived from and then, if composed, the inner one. */
    private volatile @Nullable Future<?> awaited;

    @Override
    public <U extends @Nullable Object> CancellableFuture<U> newIncompleteFuture() {
        CancellableFuture<U> derived = new CancellableFuture<>();
        derived.awaited = this;
        return derived;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Results and failures both go into the returned future.
    public <U extends @Nullable Object> CompletableFuture<U> thenCompose(
            Function<? super T, ? extends CompletionStage<U>> next) {
        CancellableFuture<U> composed = newIncompleteFuture();
        super.thenCompose(value -> composed.await(next.apply(value).toCompletableFuture()))
                .whenComplete((result, failure) -> {
                    if (failure == null) {
                        composed.complete(result);
                    } else {
                        composed.completeExceptionally(failure);
                    }
                });
        return composed;
    }

    @Override
    public boolean cancel(boolean mayInterrupt) {
        boolean cancelled = super.cancel(false);
        Future<?> source = awaited;
        if (cancelled && source != null) {
            source.cancel(false);
        }
        return cancelled;
    }

    private CompletableFuture<T> await(CompletableFuture<T> inner) {
        awaited = inner;
        if (isCancelled()) {
            inner.cancel(false);
        }
        return inner;
    }
}
