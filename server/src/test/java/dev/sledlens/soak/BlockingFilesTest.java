package dev.sledlens.soak;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Opening a FIFO blocks, a device never ends, and a symlink loop has no bottom. Each stands wherever a file can. */
@Tag("toolchain")
class BlockingFilesTest {
    private static final String MAKERS =
            """
            fifo() { rm -f "$1"; mkfifo -m 755 "$1"; }
            device() { ln -sf /dev/zero "$1"; }
            loop() { rm -f "$1"; ln -s "$(basename "$1")" "$1"; }
            """;

    @TempDir
    Path folder;

    /** JUnit warns of each link that leads out of the folder. */
    @AfterEach
    void removeLinks() {
        Shell.run(folder, "find . -type l -delete");
    }

    @ParameterizedTest
    @ValueSource(strings = {"fifo", "device", "loop"})
    void inABuildFolderOrInPlaceOfTheSettings(String kind) throws IOException {
        Project project = Project.calc(folder);
        make(
                kind,
                "build/app build/libx.so build/CMakeCache.txt build/bin Makefile compile_commands.json .sledlens.yaml");
        try (TestClient client = project.edit()) {
            Tab tab = client.open("calc.cpp");
            List<String> lenses = tab.lenses();
            assertThat(lenses).isNotEmpty();

            make(kind, "build/calc");
            client.reextract();
            assertThat(tab.lenses()).as("the last good build").isEqualTo(lenses);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fifo", "device", "loop"})
    void namedInTheSettingsOrByTheClient(String kind) throws IOException {
        Project project = Project.calc(folder)
                .put("workspace/calc", "mapped")
                .settings(
                        """
                binaries: [build/calc, trap, "tra*", "trap/**", {path: mapped, map: trap}]
                sourceMap: {/ci: trap}
                debugDirectories: [trap]
                traces: [trap, "tra*"]
                """);
        make(kind, "trap");
        try (TestClient client = project.edit()) {
            assertThat(client.open("calc.cpp").lenses()).isNotEmpty();
            assertThat(client.command("sledlens.loadTrace", "trap").isJsonNull())
                    .isTrue();
            assertThat(client.command("sledlens.selectBinary", "trap").isJsonNull())
                    .isTrue();
            TextDocumentIdentifier trap =
                    new TextDocumentIdentifier(project.path("trap").toUri().toString());
            assertThat(TestClient.answer(client.server.getTextDocumentService().codeLens(new CodeLensParams(trap))))
                    .isEmpty();
            assertThat(client.reextract().get("problems").toString()).contains("(trap)");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fifo", "device", "loop"})
    void namedInsideABinary(String kind) throws IOException {
        Project project = new Project(folder)
                .write("good.c", "#include \"trap.h\"\nint good(void) { return in_header(); }\n")
                .write("trap.h", "static int in_header(void) { return 1; }\n")
                .write("trap.c", "int in_source(void) { return 2; }\n")
                .write("split.c", "int in_split(void) { return 3; }\n")
                .settings("binaries: [app, stripped, thin.a]");
        Shell.run(
                folder,
                """
                flags='-g -fxray-instrument -fxray-instruction-threshold=1 -c'
                clang $flags good.c trap.c
                clang $flags -gsplit-dwarf split.c
                ld.lld -e good good.o trap.o split.o -o app
                llvm-ar rcT thin.a trap.o
                llvm-objcopy --only-keep-debug app linked.debug
                llvm-objcopy --strip-debug --add-gnu-debuglink=linked.debug app stripped
                """);
        make(kind, "trap.h trap.c trap.o split.dwo app.dwp linked.debug");
        try (TestClient client = project.edit()) {
            assertThat(client.open("good.c").lenses()).containsExactly("2: XRay #1 · 1 entry · 1 exit · 0 tail");
            client.open("split.c").hints();
            client.symbols("in_");
            assertThat(client.reextract().get("problems").toString()).contains("linked.debug", "trap.o");
        }
    }

    private void make(String kind, String names) {
        Shell.run(folder, MAKERS + "for name in " + names + "; do " + kind + " $name; done");
    }
}
