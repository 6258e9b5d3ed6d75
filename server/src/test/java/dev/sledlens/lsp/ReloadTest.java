package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import org.eclipse.lsp4j.DidChangeWorkspaceFoldersParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReloadTest {
    private static final String BEFORE = "XRay #3 · 1 entry · 1 exit · 0 tail";
    private static final String AFTER = "XRay #4 · 1 entry · 1 exit · 0 tail";

    @TempDir
    Path folder;

    @Test
    void reextractAnswersWhenTheNewBuildIsInUse() throws IOException {
        Project project = Project.calc(folder);
        try (TestClient client = project.edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lensesAt("int sum")).containsExactly(BEFORE);

            project.put("workspace/calc-next", "build/calc");

            assertThat(client.reextract().get("summary").getAsString()).isEqualTo("calc · 12 functions");
            assertThat(calc.lensesAt("int sum")).containsExactly(AFTER);
        }
    }

    @Test
    void reextractFindsANewBinaryAnywhereInALargeTree() throws IOException {
        Project project = Project.calcSources(folder);
        for (int i = 0; i < 1500; i++) {
            Path old = Files.createDirectories(project.path("src/module" + i / 50 + "/part" + i));
            Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        }
        try (TestClient client = project.edit()) {
            assertThat(client.status().get("state").getAsString()).isEqualTo("empty");

            project.put("workspace/calc", "src/module14/part700/calc")
                    .put("workspace/libplugin.so", "src/module29/part1499/libplugin.so");

            assertThat(client.reextract().getAsJsonArray("binaries")).hasSize(2);
        }
    }

    @Test
    void aFirstBuildAndARebuildAreLoadedUnasked() throws IOException {
        Project project = Project.calcSources(folder);
        try (TestClient client = project.edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lenses()).isEmpty();

            project.put("workspace/calc", "build/bin/calc");
            eventually(() -> assertThat(client.inbox.lensRefreshes).hasPositiveValue());
            assertThat(calc.lensesAt("int sum")).containsExactly(BEFORE);

            client.inbox.hintRefreshes.set(0);
            project.put("workspace/calc-next", "build/bin/calc");
            eventually(() -> assertThat(calc.lensesAt("int sum")).containsExactly(AFTER));
            eventually(() -> assertThat(client.inbox.hintRefreshes).hasPositiveValue());
            assertThat(client.inbox.messages).isEmpty();
        }
    }

    @Test
    void aBuildThatCannotBeReadLeavesTheLastGoodOneInUse() throws IOException {
        Project project = Project.calc(folder);
        try (TestClient client = project.edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lensesAt("int sum")).containsExactly(BEFORE);

            project.putCut("workspace/calc-next", "build/calc", 2000);
            assertThat(client.reextract().get("state").getAsString()).isEqualTo("failed");
            assertThat(client.inbox.messages)
                    .singleElement()
                    .asString()
                    .startsWith("Error: truncated or damaged")
                    .contains("the last good build stays in use (build/calc");
            assertThat(calc.lensesAt("int sum")).containsExactly(BEFORE);

            Files.delete(project.path("build/calc"));
            assertThat(client.reextract().get("text").getAsString()).contains("build/calc: no such file");
            assertThat(calc.lensesAt("int sum")).containsExactly(BEFORE);

            project.put("workspace/calc-next", "build/calc");
            assertThat(client.reextract().get("state").getAsString()).isEqualTo("ready");
            assertThat(calc.lensesAt("int sum")).containsExactly(AFTER);
        }
    }

    @Test
    void aRebuildWithoutSledsTakesTheLensesAway() throws IOException {
        Project project = Project.calc(folder);
        try (TestClient client = project.edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lenses()).isNotEmpty();

            project.put("workspace/calc-without-sleds", "build/calc");
            client.reextract();

            assertThat(calc.lenses()).isEmpty();
            assertThat(client.inbox.messages).singleElement().asString().contains("build/calc", "-fxray-instrument");
        }
    }

    @Test
    void theNewestBuildIsUsedUntilAnotherIsSelected() throws IOException {
        Project project = Project.calc(folder)
                .put("workspace/calc-next", "build-release/calc")
                .date("build/calc", Duration.ofMinutes(1), "build-release/calc");
        try (TestClient client = project.edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lensesAt("int sum")).containsExactly(AFTER);

            client.command("sledlens.selectBinary", "build/calc");
            assertThat(calc.lensesAt("int sum")).containsExactly(BEFORE);

            assertThat(client.command("sledlens.selectBinary", "missing/calc").isJsonNull())
                    .isTrue();
            assertThat(client.inbox.messages).containsExactly("Error: no such file; check the path (missing/calc)");
            assertThat(calc.lensesAt("int sum")).containsExactly(BEFORE);

            client.command("sledlens.selectBinary");
            assertThat(calc.lensesAt("int sum")).containsExactly(AFTER);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "binaries: build/*", "binaries: [build/calc, build/libplugin.so]"})
    void aDeletedBinaryLosesItsLensesAtAReextract(String settings) throws IOException {
        Project project = Project.calc(folder)
                .add("workspace/plugin.cpp")
                .put("workspace/libplugin.so", "build/libplugin.so")
                .settings(settings);
        try (TestClient client = project.edit()) {
            Tab plugin = client.open("plugin.cpp");
            assertThat(plugin.lenses()).isNotEmpty();

            Files.delete(project.path("build/libplugin.so"));
            project.put("workspace/calc-next", "build/calc");

            assertThat(client.reextract().get("state").getAsString())
                    .isEqualTo(settings.contains("[") ? "failed" : "ready");
            assertThat(plugin.lenses()).isEmpty();
            assertThat(client.open("calc.cpp").lensesAt("int sum")).containsExactly(AFTER);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "release/calc, release/libplugin.so, debug/calc, debug/libplugin.so",
        "bin/Release/calc, lib/Release/libplugin.so, bin/Debug/calc, lib/Debug/libplugin.so",
        "build/bin/calc, build/lib/libplugin.so, build/debug/bin/calc, build/debug/lib/libplugin.so",
        "build/calc, build/libplugin.so, build/calc-debug, build/libplugin_d.so"
    })
    void aSelectedProgramBringsItsLibraries(String program, String library, String newerProgram, String newerLibrary)
            throws IOException {
        Project project = Project.calcSources(folder)
                .put("workspace/calc", program)
                .put("workspace/libplugin.so", library)
                .put("workspace/calc-next", newerProgram)
                .put("workspace/libplugin.so", newerLibrary)
                .date(program, Duration.ofMinutes(1), newerProgram)
                .date(library, Duration.ofMinutes(1), newerLibrary);
        try (TestClient client = project.edit()) {
            assertThat(active(client.command("sledlens.selectBinary", program)))
                    .containsExactlyInAnyOrder(program, library);
            assertThat(active(client.command("sledlens.selectBinary", newerProgram)))
                    .containsExactlyInAnyOrder(newerProgram, newerLibrary);
        }
    }

    private List<String> active(JsonElement status) {
        return status.getAsJsonObject().getAsJsonArray("binaries").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .filter(binary -> binary.get("active").getAsBoolean())
                .map(binary -> folder.relativize(Path.of(binary.get("path").getAsString()))
                        .toString())
                .toList();
    }

    @ParameterizedTest
    @CsvSource({
        "out/app, out/app.dSYM, out/app.dSYM",
        "out/app, out/app.dSYM, out/*.dSYM",
        "build/renamed, symbols/v1.dSYM, symbols/v1.dSYM"
    })
    void aDsymFolderStandsForItsBinary(String binary, String bundle, String setting) throws IOException {
        String inside = "/Contents/Resources/DWARF/app";
        Project project = new Project(folder)
                .put("containers/macho/arm64/app.stripped", binary)
                .put("containers/macho/arm64/app.dSYM" + inside, bundle + inside)
                .settings("binaries: " + setting);
        try (TestClient client = project.edit()) {
            JsonObject status = client.status();
            assertThat(active(status)).containsExactly(binary);
            assertThat(status.get("text").getAsString())
                    .contains("debug information from " + project.path(bundle + inside));
        }
    }

    @Test
    void aSourceThatIsASymlinkIsFollowedToItsNewTarget() throws IOException {
        Project project = new Project(folder)
                .write("old/calc.cpp", "int unrelated;")
                .put("workspace/calc.cpp", "src/calc.cpp")
                .put("workspace/calc-from-ci", "build/calc")
                .date("src/calc.cpp", Duration.ofMinutes(1), "build/calc")
                .settings("sourceMap: {/ci/checkout: src}");
        Path link = Files.createSymbolicLink(project.path("calc.cpp"), project.path("old/calc.cpp"));
        try (TestClient client = project.edit()) {
            Tab old = client.open(link);
            assertThat(old.lenses()).isEmpty();
            old.close();

            Files.delete(link);
            Files.createSymbolicLink(link, project.path("src/calc.cpp"));

            assertThat(client.open(link).lensesAt("int sum")).containsExactly(BEFORE);
        }
    }

    @Test
    void eachFolderHasItsOwnBinariesAndFoldersComeAndGo() throws IOException {
        Project first = Project.calc(folder.resolve("first"));
        Project second = Project.calcSources(folder.resolve("second"))
                .put("workspace/calc-next", "other")
                .settings("binaries: other\ninlayHints: false");
        try (TestClient client = TestClient.start(first.root(), second.root())) {
            Tab one = client.open(first.path("calc.cpp"));
            Tab two = client.open(second.path("calc.cpp"));
            assertThat(one.lensesAt("int sum")).containsExactly(BEFORE);
            assertThat(two.lensesAt("int sum")).containsExactly(AFTER);
            assertThat(one.hints()).isNotEmpty();
            assertThat(two.hints()).isEmpty();

            changeFolders(client, List.of(), List.of(TestClient.folder(second.root())));
            eventually(() -> assertThat(client.symbols("added")).isEmpty());

            changeFolders(client, List.of(TestClient.folder(second.root())), List.of());
            eventually(() -> assertThat(two.lensesAt("int sum")).containsExactly(AFTER));
        }
    }

    private static void changeFolders(TestClient client, List<WorkspaceFolder> added, List<WorkspaceFolder> removed) {
        client.server
                .getWorkspaceService()
                .didChangeWorkspaceFolders(
                        new DidChangeWorkspaceFoldersParams(new WorkspaceFoldersChangeEvent(added, removed)));
    }
}
