package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The builds of testdata/builds/stored, which need no compiler. */
class StoredBuildsTest {
    @TempDir
    Path folder;

    static List<BuildCase> stored() {
        return BuildCase.all().stream().filter(BuildCase::stored).toList();
    }

    @ParameterizedTest
    @MethodSource("stored")
    void agreesWithLlvmAndTheSource(BuildCase build) throws IOException {
        build.restore(folder);
        BuildCheck.verify(folder);
    }

    @ParameterizedTest
    @CsvSource({
        "dwp,               build/app.dwp",
        "macho-x86_64-dsym, build/app.dSYM",
        "debug-link,        build/app.debug",
        "build-id,          symbols/.build-id"
    })
    void picksUpADebugFileThatAppearsLater(String name, String debugFile) throws Exception {
        Path root = restore(name);
        Files.move(root.resolve(debugFile), folder.resolve("aside"));
        try (TestClient client = TestClient.start(root)) {
            // Only full debug information puts the thunk of write() on its line.
            Tab tab = client.open("src/main.cpp");
            assertThat(tab.lensesAt("write(  //")).noneMatch(title -> title.startsWith("XRay ×2"));
            assertThat(client.status().getAsJsonArray("problems")).isNotEmpty();

            Files.move(folder.resolve("aside"), root.resolve(debugFile));

            TestClient.eventually(() -> {
                assertThat(tab.lensesAt("write(  //"))
                        .singleElement()
                        .asString()
                        .startsWith("XRay ×2");
                assertThat(client.status().getAsJsonArray("problems")).isEmpty();
            });
        }
    }

    @Test
    void theSourceMapEntryOfTheStatusBringsTheLenses() throws Exception {
        Path root = restore("remapped");
        Files.move(root.resolve("src"), folder.resolve("aside"));
        Path edited = Files.createDirectory(root.resolve("my lib")).resolve("plain.c");
        Files.copy(folder.resolve("aside/plain.c"), edited);
        Files.writeString(
                edited, "// With this line, the checksum cannot vouch for the file.\n", StandardOpenOption.APPEND);
        try (TestClient client = TestClient.start(root)) {
            Tab tab = client.open(edited);
            assertThat(tab.lenses()).isEmpty();
            String entry = "sourceMap: {/ci/checkout/src: 'my lib'}";
            assertThat(client.status().get("text").getAsString()).contains(entry);

            Files.writeString(root.resolve(".sledlens.yaml"), entry);
            client.reextract();

            assertThat(tab.lenses()).hasSize(3);
        }
    }

    @Test
    void anEditedFileKeepsItsOwnLensesAmongNamesakes() throws Exception {
        Path root = restore("each-in-its-folder");
        Files.writeString(root.resolve("src/net/util.cpp"), "// Edited.\n", StandardOpenOption.APPEND);
        try (TestClient client = TestClient.start(root)) {
            assertThat(client.open("src/net/util.cpp").lensesAt("helper(int value)"))
                    .singleElement()
                    .asString()
                    .endsWith("always-instrument · stale");
            assertThat(client.open("src/db/util.cpp").lensesAt("helper(int value)"))
                    .singleElement()
                    .asString()
                    .endsWith("0 tail");
        }
    }

    @Test
    void withoutChecksumsALaterCheckoutIsFreshAndALaterEditIsNot() throws Exception {
        Path root = restore("dwarf4");
        Instant now = Instant.now();
        Files.setLastModifiedTime(root.resolve("build/app"), FileTime.from(now.minus(Duration.ofDays(1))));
        Files.setLastModifiedTime(root.resolve("src/plain.c"), FileTime.from(now.plus(Duration.ofHours(1))));
        try (TestClient client = TestClient.start(root)) {
            assertThat(client.open("src/main.cpp").lenses()).isNotEmpty().noneMatch(lens -> lens.endsWith("stale"));
            assertThat(client.open("src/plain.c").lenses()).isNotEmpty().allMatch(lens -> lens.endsWith("stale"));
        }
    }

    @Test
    void showsAMovedSourceOutsideTheWorkspace() throws Exception {
        Path root = restore("windows");
        Path elsewhere = Files.createDirectory(folder.resolve("elsewhere"));

        String shown = Call.in(elsewhere, "show", root + "/build/app", root + "/src/net/util.cpp")
                .quietOut();

        assertThat(shown).contains("always-instrument\n 3 │ KEEP ALWAYS static int helper");
    }

    @ParameterizedTest
    @ValueSource(strings = {"file://wsl$/Debian", "file://wsl.localhost/Ubuntu-24.04", "file://wsl%24/Debian"})
    void answersAWindowsEditorFromInsideWsl(String share) throws Exception {
        Path root = restore("O2");
        Path file = root.resolve("src/plain.c");
        try (TestClient client = TestClient.start(root)) {
            assertThat(client.open(file, share + file.toUri().getRawPath()).lenses())
                    .hasSize(3);
        }
    }

    private Path restore(String name) throws IOException {
        new BuildCase(name, true, "").restore(folder);
        return folder.resolve("work");
    }
}
