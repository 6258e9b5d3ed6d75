package dev.sledlens.discovery;

import static dev.sledlens.discovery.Folder.INSTRUMENTED;
import static dev.sledlens.discovery.Folder.PLAIN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How repeated scans keep up with a tree, and where they stop. */
class RescanTest {
    private Folder folder;

    @BeforeEach
    void makeWorkspace(@TempDir Path temporary) {
        folder = new Folder(temporary.resolve("workspace"));
    }

    @Test
    void followsABinaryThatComesAndGoes() throws IOException {
        assertThat(folder.binaries()).isEmpty();

        folder.write("build/src/app", "");
        assertThat(folder.binaries()).isEmpty();

        folder.write("build/src/app", PLAIN);
        assertThat(folder.names(folder.scan().plainBinaries())).containsExactly("build/src/app");

        folder.write("build/src/app", INSTRUMENTED);
        assertThat(folder.binaries()).containsExactly("build/src/app");
        assertThat(folder.scan().plainBinaries()).isEmpty();

        Files.move(folder.root.resolve("build"), folder.root.resolve("out"));
        assertThat(folder.binaries()).containsExactly("out/src/app");

        Files.delete(folder.root.resolve("out/src/app"));
        assertThat(folder.binaries()).isEmpty();
    }

    @Test
    void aFileMayBecomeAFolderAndBack() throws IOException {
        folder.write("build/app", INSTRUMENTED);
        folder.age();
        folder.scan();

        Files.delete(folder.root.resolve("build/app"));
        folder.write("build/app/app", INSTRUMENTED);
        assertThat(folder.binaries()).containsExactly("build/app/app");

        Files.delete(folder.root.resolve("build/app/app"));
        Files.delete(folder.root.resolve("build/app"));
        folder.write("build/app", INSTRUMENTED);
        assertThat(folder.binaries()).containsExactly("build/app");
    }

    @Test
    void anUnchangedBinaryIsJudgedOnce() throws IOException {
        folder.write("build/app", INSTRUMENTED);
        folder.write("build/plain", PLAIN);
        folder.age();
        folder.scan();
        folder.write("build/new.o", "");
        folder.scan();
        folder.scan();

        assertThat(folder.names(folder.judged)).containsExactlyInAnyOrder("build/app", "build/plain");
    }

    @Test
    void aRefusedBinaryIsJudgedAgainWhenItChanges() throws IOException {
        BuildFolderSearch search = new BuildFolderSearch(folder.root, file -> {
            if (!folder.isInstrumented(file)) {
                throw new BadInputException(file.toString(), "truncated");
            }
            return true;
        });
        folder.write("build/app", PLAIN);
        folder.age();
        assertThat(search.scan(Progress.NONE).plainBinaries()).isEmpty();

        folder.write("build/app", INSTRUMENTED);
        assertThat(folder.names(search.scan(Progress.NONE).binaries())).containsExactly("build/app");
    }

    @Test
    void aCancelledScanIsTakenUpAgain() throws IOException {
        folder.write("build/a/one build/b/two build/c/three", INSTRUMENTED);
        assertThatThrownBy(() -> folder.search.scan((done, total) -> {
                    if (done == 3) {
                        throw new CancellationException();
                    }
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(folder.binaries()).hasSize(3);
    }

    @Test
    void aBuildIsNoticedAtOnceAmongMoreFoldersThanOneScanVisits() throws IOException {
        for (int i = 0; i < 1500; i++) {
            Files.createDirectories(folder.root.resolve("build/part" + i));
        }
        folder.write("build/.ninja_log", "");
        folder.age();
        folder.scan();

        folder.write("build/part0/a build/part999/b build/part1499/c", INSTRUMENTED);
        folder.write("build/.ninja_log", "linked");
        folder.scan();
        assertThat(folder.binaries()).hasSize(3);
    }

    @Test
    void sourceFoldersWaitForLaterScansOnceABinaryIsFound() throws IOException {
        for (int i = 0; i < 600; i++) {
            Files.createDirectories(folder.root.resolve("src/part" + i));
        }
        folder.write("build/app src/part99/deep/tool", INSTRUMENTED);
        folder.age();

        assertThat(folder.binaries()).containsExactly("build/app");
        assertThat(folder.search.hasFoldersLeft()).isTrue();
        assertThat(folder.binaries()).containsExactly("build/app", "src/part99/deep/tool");
        assertThat(folder.search.hasFoldersLeft()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"data, build/src/server/main/app", "data/deep, build/src/server/main/app", "out/a/b/c, build/bin/app"})
    void aTreePastTheBoundStillGivesANewBuild(String crowded, String binary) throws IOException {
        for (int i = 0; i < 200; i++) {
            Files.createDirectories(folder.root.resolve(crowded + "/set" + i));
        }
        WatchedTree tree = new WatchedTree(folder.root, folder::isInstrumented, 100);
        assertThat(tree.update(Progress.NONE).complete()).isFalse();
        assertThat(tree.hasUnread()).isFalse();

        folder.write(binary, INSTRUMENTED);
        assertThat(folder.names(tree.update(Progress.NONE).binaries())).containsExactly(binary);
    }

    @Test
    void theDepthIsBounded() throws IOException {
        String deepest = "d/".repeat(WatchedTree.MAX_DEPTH);
        folder.write(deepest + "app " + deepest + "d/app", INSTRUMENTED);

        assertThat(folder.binaries()).containsExactly(deepest + "app");
        assertThat(folder.scan().complete()).isFalse();
    }
}
