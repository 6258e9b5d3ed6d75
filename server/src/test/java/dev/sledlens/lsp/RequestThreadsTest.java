package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.TestClient;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RequestThreadsTest {
    @Test
    void aFloodOfRequestsWaitsForAFewThreads() {
        Set<Thread> threads = ConcurrentHashMap.newKeySet();
        CompletableFuture<Boolean> loaded = new CompletableFuture<>();
        Session session = new Session();
        Requests requests = new Requests(session.editor, session.workspace, session.bars, () -> {
            threads.add(Thread.currentThread());
            loaded.join();
        });
        requests.open();

        List<CompletableFuture<String>> answers = IntStream.range(0, 200)
                .mapToObj(i -> requests.answer("Test", "nothing", reader -> "answer"))
                .toList();
        loaded.complete(true);

        assertThat(answers.stream().map(TestClient::answer)).containsOnly("answer");
        assertThat(threads).hasSizeLessThanOrEqualTo(8);
    }
}
