package dev.sledlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.program.Program;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkspaceTest implements Workspace.Listener {
    private final Workspace workspace = new Workspace(this);
    private volatile boolean listenerFails;
    private Project project;

    @BeforeEach
    void open(@TempDir Path folder) throws IOException {
        project = Project.calc(folder);
        workspace.start();
    }

    @AfterEach
    void close() {
        workspace.close();
    }

    @Test
    void aFailureOnTheReloadThreadIsToldAndEndsNothing() {
        configure();
        listenerFails = true;

        assertThatThrownBy(() -> TestClient.answer(workspace.reextract())).hasRootCauseMessage("the listener broke");
        assertThat(workspace.snapshot().problems()).singleElement().asString().contains("the listener broke");

        listenerFails = false;
        Snapshot next = TestClient.answer(workspace.reextract());
        assertThat(next.binaries()).hasSize(1);
        assertThat(next.problems()).isEmpty();
    }

    @Test
    void aBuildStaysOpenUntilTheRequestThatHoldsItEnds() throws IOException {
        project.write("build/calc", tooLargeToCopy("workspace/calc"));
        Program old = configure().binaries().get(0).program();

        workspace.read(Progress.NONE, reader -> {
            // The comparison of the two builds is the other holder of the old one.
            TestClient.answer(workspace.reextract()).binaries().get(0).build().changes();
            assertThat(isOpen(old)).isTrue();
            return null;
        });

        assertThat(isOpen(old)).isFalse();
    }

    @Test
    void withATraceTheOldBuildIsOpenUntilTheNewOneIsPublished(@TempDir Path folder) throws IOException {
        Project traced = Project.workload(folder)
                .write("workload", tooLargeToCopy("workspace/workload"))
                .put("traces/basic.xray", "xray-log.workload.1")
                .settings("binaries: workload\ntraces: xray-log.*");
        Reloader reloader = new Reloader();
        reloader.configure(Map.of(folder, List.of()));
        List<Snapshot> published = new ArrayList<>();
        reloader.reload(false, Progress.NONE, published::add);
        Program old = published.get(0).binaries().get(0).program();
        traced.put("workspace/workload-next", "workload");

        reloader.reload(false, Progress.NONE, next -> {
            assertThat(next.trace()).isNotNull();
            assertThat(isOpen(old)).isTrue();
            published.add(next);
        });

        published.get(1).binaries().get(0).build().changes();
        assertThat(isOpen(old)).isFalse();
    }

    private Snapshot configure() {
        return TestClient.answer(workspace.configure(Map.of(project.root(), List.of())));
    }

    /** A small file is held in memory, and stays readable when it is closed. */
    private static byte[] tooLargeToCopy(String fixture) throws IOException {
        return Arrays.copyOf(Files.readAllBytes(TestData.path(fixture)), 5 << 20);
    }

    private static boolean isOpen(Program program) {
        try {
            return program.binary().section(".text").bytes().bytes(0, 1).length == 1;
        } catch (FileChangedException closed) {
            return false;
        }
    }

    @Override
    public Progress reloadStarted() {
        if (listenerFails) {
            throw new IllegalStateException("the listener broke");
        }
        return Progress.NONE;
    }

    @Override
    public void reloadEnded(Snapshot snapshot, boolean asked) {}

    @Override
    public void namesRead() {}
}
