package dev.sledlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestData;
import dev.sledlens.view.Problem;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Polls and reloads by hand, so that each step is known to be over. */
class ReloaderTest {
    private static final String STRIPPED = "builds/stored/debug-link/work/build/app";
    private static final int SHT_DYNAMIC = 6;

    private final Reloader reloader = new Reloader();
    private Project project;

    @BeforeEach
    void open(@TempDir Path folder) {
        project = new Project(folder);
        reloader.configure(Map.of(folder, List.of()));
    }

    @Test
    void aCleanedBuildIsReloadedOnce() throws IOException {
        project.put(STRIPPED, "app").put(STRIPPED + ".debug", "app.debug").settings("binaries: app");
        reload(Progress.NONE);
        Files.delete(project.path("app"));
        Files.delete(project.path("app.debug"));
        assertThat(seesAChange()).isTrue();

        assertThat(reload(Progress.NONE).binaries()).hasSize(1);
        assertThat(seesAChange()).isFalse();

        project.put(STRIPPED, "app");
        assertThat(seesAChange()).isTrue();
        reload(Progress.NONE);
        assertThat(seesAChange()).isFalse();
    }

    @Test
    void aDebugFileThatAppearsDuringTheLoadIsNoticed() throws IOException {
        project.put(STRIPPED, "app").settings("binaries: app");
        Snapshot without = reload((done, total) -> {
            try {
                project.put(STRIPPED + ".debug", "app.debug");
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        assertThat(without.binaries().get(0).program().lacksDebugFile()).isTrue();

        assertThat(seesAChange()).isTrue();
        assertThat(reload(Progress.NONE).binaries().get(0).program().lacksDebugFile())
                .isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "binaries: build/calc", "binaries: build/*"})
    void aBuildStaysInUseWhileTheNextIsLinked(String settings) throws IOException {
        project.put("workspace/calc", "build/calc").add("workspace/calc.cpp").settings(settings);
        reload(Progress.NONE);

        Files.delete(project.path("build/calc"));
        Snapshot linking = reload(Progress.NONE);
        assertThat(linking.binaries()).hasSize(1);
        assertThat(linking.problems()).extracting(Problem::level).containsExactly(Problem.Level.FAILURE);

        project.put("workspace/calc-next", "build/calc");
        Snapshot linked = reload(Progress.NONE);
        assertThat(linked.binaries().get(0).build().changes().counts().gained()).isOne();
    }

    @Test
    void aLibraryWithADamagedDynamicSectionDoesNotStopTheOthers() throws IOException {
        ByteBuffer elf = ByteBuffer.wrap(Files.readAllBytes(TestData.path("workspace/libplugin.so")))
                .order(ByteOrder.LITTLE_ENDIAN);
        // From e_shoff, in steps of an Elf64_Shdr, to the sh_offset of .dynamic.
        int header = (int) elf.getLong(0x28);
        while (elf.getInt(header + 4) != SHT_DYNAMIC) {
            header += 64;
        }
        project.write("libplugin.so", elf.putLong(header + 24, elf.capacity()).array())
                .add("workspace/calc", "workspace/calc.cpp")
                .settings("binaries: [libplugin.so, calc]");

        Snapshot snapshot = reload(Progress.NONE);

        assertThat(snapshot.binaries()).extracting(LoadedBinary::name).containsExactly("calc");
        assertThat(snapshot.problems())
                .extracting(Problem::text)
                .singleElement()
                .asString()
                .contains("libplugin.so: .dynamic");
    }

    private Snapshot reload(Progress progress) {
        List<Snapshot> published = new ArrayList<>();
        reloader.reload(false, progress, published::add);
        return published.get(0);
    }

    /** A change counts once two polls agree on it. */
    private boolean seesAChange() {
        return List.of(reloader.poll(), reloader.poll()).contains(true);
    }
}
