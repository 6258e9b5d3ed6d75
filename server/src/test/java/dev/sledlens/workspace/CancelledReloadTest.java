package dev.sledlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.Progress;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestClient;
import dev.sledlens.view.Problem;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CancelledReloadTest implements Workspace.Listener {
    private volatile Progress progress = Progress.NONE;

    @ParameterizedTest
    @ValueSource(strings = {"build/calc", "{path: build/calc, map: calc.yaml}"})
    void keepsWhatWasLoadedAndSaysSoUntilTheNextOne(String binary, @TempDir Path folder) throws IOException {
        Project.calc(folder).add("workspace/calc.yaml").settings("binaries: [" + binary + "]");
        try (Workspace workspace = new Workspace(this)) {
            workspace.start();
            Snapshot first = TestClient.answer(workspace.configure(Map.of(folder, List.of())));

            progress = (done, total) -> {
                throw new CancellationException();
            };
            assertThatThrownBy(() -> TestClient.answer(workspace.reextract()))
                    .hasCauseInstanceOf(CancellationException.class);
            assertThat(workspace.snapshot().binaries()).hasSize(1).isEqualTo(first.binaries());
            assertThat(workspace.snapshot().problems())
                    .extracting(Problem::text)
                    .containsExactly("Loading was cancelled; re-extract to load again");

            progress = Progress.NONE;
            assertThat(TestClient.answer(workspace.reextract()).problems()).isEmpty();
        }
    }

    @Test
    void cancellingTheCommandsAnswerStopsItsReload(@TempDir Path folder) throws IOException {
        Project.calc(folder);
        try (Workspace workspace = new Workspace(this)) {
            workspace.start();
            TestClient.answer(workspace.configure(Map.of(folder, List.of())));
            CompletableFuture<CompletableFuture<?>> answer = new CompletableFuture<>();
            progress = (done, total) -> answer.join().cancel(true);

            answer.complete(workspace.reextract().thenApply(Snapshot::status));

            TestClient.eventually(() -> assertThat(workspace.snapshot().problems())
                    .extracting(Problem::text)
                    .containsExactly("Loading was cancelled; re-extract to load again"));
        }
    }

    @Test
    void aCancelledSelectionIsForgotten(@TempDir Path folder) throws IOException {
        Project.calc(folder).put("workspace/calc-next", "other/calc").settings("binaries: [build/calc]");
        try (Workspace workspace = new Workspace(this)) {
            workspace.start();
            TestClient.answer(workspace.configure(Map.of(folder, List.of())));
            CompletableFuture<CompletableFuture<?>> answer = new CompletableFuture<>();
            progress = (done, total) -> answer.join().cancel(true);

            answer.complete(workspace.selectBinary(folder.resolve("other/calc")));
            TestClient.eventually(() -> assertThat(answer.join()).isCancelled());
            progress = Progress.NONE;

            assertThat(TestClient.answer(workspace.reextract()).binaries())
                    .extracting(binary -> binary.info().path())
                    .containsExactly(folder.resolve("build/calc"));
        }
    }

    @Override
    public Progress reloadStarted() {
        return progress;
    }

    @Override
    public void reloadEnded(Snapshot snapshot, boolean asked) {}

    @Override
    public void namesRead() {}
}
