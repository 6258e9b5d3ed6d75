package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each reason for which there may be no lens, as the user reads it. */
class EmptyOverlayTest {
    @TempDir
    Path folder;

    private Project project;

    @BeforeEach
    void checkOut() throws IOException {
        project = Project.calcSources(folder);
    }

    @Test
    void aWorkspaceThatHasNothingToDoWithXRayGetsNoPopUp() throws IOException {
        try (TestClient client =
                project.put("workspace/calc-without-sleds", "build/calc").edit()) {
            assertThat(client.open("calc.cpp").lenses()).isEmpty();
            eventually(() -> assertThat(client.inbox.log).anyMatch(line -> line.contains("build/calc: no sled table")));
            assertThat(client.inbox.messages).isEmpty();

            assertThat(client.reextract().get("state").getAsString()).isEqualTo("empty");
            assertThat(client.inbox.messages).singleElement().asString().contains("-fxray-instrument");
        }
    }

    @Test
    void noBinaryAndThenOneWithoutSleds() throws IOException {
        try (TestClient client = project.write("CMakeLists.txt", "add_compile_options(-fxray-instrument)")
                .edit()) {
            eventually(() ->
                    assertThat(client.inbox.messages).singleElement().asString().contains("no binary found"));

            project.put("workspace/calc-without-sleds", "build/calc");

            eventually(() ->
                    assertThat(client.inbox.messages).last().asString().contains("no sled table", "(build/calc)"));
        }
    }

    @Test
    void aBinaryThatWasFoundCutShort() throws IOException {
        project.settings("").putCut("workspace/calc", "build/calc", 2000);

        assertThat(popUp()).contains("build/calc", "build it again").doesNotContain("no sled table");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            workspace/calc-without-sleds | no sled table (xray_instr_map); build with -fxray-instrument
            workspace/calc-without-g     | no debug information, so there are no lines to put lenses on; build with -g
            workspace/calc.debug         | is a debug file, whose sled table has no contents
            workspace/calc.h             | is not an ELF or Mach-O file
            workspace/hostile            | its sources, such as hostile.c, are not in
            probes/store-gcc             | its sources, such as store.c, are not in
            """)
    void aNamedBinaryThatShowsNothing(String fixture, String cause) throws IOException {
        project.put(fixture, "app").settings("binaries: app");

        assertThat(popUp())
                .startsWith(cause.replaceFirst("^is ", "the file is "))
                .endsWith(" (app)")
                .doesNotContain(folder.toString());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            missing                                | no such file; build it, or correct its path under binaries (missing)
            build                                  | the path is a folder, not a file; build it again, or name another file under binaries (build)
            build/empty                            | the file is empty; build it again, or name another file under binaries (build/empty)
            out/*.so                               | the path matches no file in the workspace; build it, or correct its path under binaries (out/*.so)
            calc.*                                 | the path matches no file with a sled table
            {path: build/calc, map: missing.yaml}  | no such file; extract the map again, or correct its entry under binaries (missing.yaml)
            {path: build/calc, map: calc.h}        | calc.h
            {path: build/next, map: map.yaml}      | the file is from another build
            """)
    void aSettingThatLeadsNowhere(String entry, String message) throws IOException {
        project.put("workspace/calc", "build/calc")
                .put("workspace/calc-next", "build/next")
                .put("workspace/calc.yaml", "map.yaml")
                .write("build/empty", "")
                .settings("binaries:\n- " + entry);

        assertThat(popUp()).contains(message);
    }

    @Test
    void aTableOfTheWrongSize() throws IOException {
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(TestData.path("workspace/calc")))
                .order(ByteOrder.LITTLE_ENDIAN);
        int tableSize = 24 * 32;
        for (int sizeField = (int) file.getLong(0x28) + 32; sizeField < file.limit(); sizeField += 64) {
            if (file.getLong(sizeField) == tableSize) {
                file.putLong(sizeField, tableSize - 5);
            }
        }
        project.write("build/calc", file.array());

        assertThat(popUp()).contains("build/calc", "xray_instr_map", "763");
    }

    @Test
    void sourcesBuiltUnderAnotherPathComeWithTheEntryThatMendsIt() throws IOException {
        Project elsewhere = new Project(folder.resolve("elsewhere")).put("workspace/calc-from-ci", "build/calc");
        try (TestClient client = elsewhere.edit()) {
            eventually(() -> assertThat(client.inbox.messages)
                    .singleElement()
                    .asString()
                    .contains("/ci/checkout/calc.cpp")
                    .endsWith("sourceMap: {/ci/checkout: .} (build/calc)"));

            elsewhere.settings("sourceMap: {/ci/checkout: ..}");

            assertThat(client.reextract().getAsJsonArray("problems")).isEmpty();
            assertThat(client.open(project.path("calc.cpp")).lensesAt("int sum"))
                    .containsExactly("XRay #3 · 1 entry · 1 exit · 0 tail");
        }
    }

    @Test
    void aLibraryThatTheRuntimeNeverPatches() throws IOException {
        project.add("workspace/plugin.cpp", "workspace/libunshared.so");

        assertThat(popUp())
                .startsWith("the file was built without -fxray-shared")
                .endsWith("(libunshared.so)");
    }

    @Test
    void oneCauseGivesOnePopUp() throws IOException {
        project.add("workspace/plugin.cpp");
        for (String name : List.of("a", "b", "c", "d", "e")) {
            project.put("workspace/libunshared.so", "lib" + name + ".so");
        }
        try (TestClient client = project.edit()) {
            assertThat(client.status().getAsJsonArray("problems")).hasSize(5);
            assertThat(client.inbox.messages)
                    .filteredOn(message -> message.startsWith("Warning"))
                    .singleElement()
                    .asString()
                    .endsWith("(liba.so, and 4 more)");
        }
    }

    @Test
    void missingObjectFilesAreOneCause() throws IOException {
        project.put("containers/macho/arm64/app", "app").settings("binaries: app");
        try (TestClient client = project.edit()) {
            client.status();
            assertThat(client.inbox.messages)
                    .filteredOn(message -> message.startsWith("Warning"))
                    .singleElement()
                    .asString()
                    .contains("run dsymutil", "1 more");
        }
    }

    @Test
    void aMistypedPathIsUnderlinedUntilItExists() throws IOException {
        project.put("workspace/calc", "build/calc").settings("binaries:\n  - build/calc\n  - biuld/calc\n");
        String uri = project.path(".sledlens.yaml").toUri().toString();
        try (TestClient client = project.edit()) {
            eventually(() -> assertThat(client.inbox.diagnostics.get(uri))
                    .singleElement()
                    .satisfies(underline -> {
                        assertThat(underline.getRange()).isEqualTo(new Range(new Position(2, 4), new Position(2, 14)));
                        assertThat(underline.getMessage().getLeft())
                                .isEqualTo("no such file; did you mean \"build/calc\"?");
                    }));

            project.put("workspace/calc", "biuld/calc");
            eventually(() -> assertThat(client.inbox.diagnostics.get(uri)).isEmpty());
        }
    }

    /** The one message of a session in which calc.cpp has no lenses. The status says the same. */
    private String popUp() throws IOException {
        try (TestClient client = project.edit()) {
            assertThat(client.open("calc.cpp").lenses()).isEmpty();
            eventually(() -> assertThat(client.inbox.messages).hasSize(1));
            String message = client.inbox.messages.get(0).split(": ", 2)[1];
            assertThat(client.status().getAsJsonArray("problems"))
                    .extracting(JsonElement::getAsString)
                    .containsExactly(message);
            return message;
        }
    }
}
