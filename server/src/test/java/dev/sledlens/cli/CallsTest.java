package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestData;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What holds for every subcommand: exit statuses, error lines, and what reaches a terminal. */
class CallsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            frobnicate             | 'frobnicate'
            show                   | 'BINARY'
            list calc --jsno       | '--jsno'
            list calc --id twelve  | 'twelve' is not an ID
            extract calc -o        | '--output'
            status a b             | 'b'
            """,
            quoteCharacter = '"')
    void aWrongCallIsOneLineAndStatusTwo(String arguments, String culprit) {
        Call call = Call.in(folder, arguments.split(" "));

        assertThat(call.status()).isEqualTo(2);
        assertThat(call.out()).isEmpty();
        assertThat(call.errors()).hasLineCount(1).startsWith("sledlens: ").contains(culprit, "--help");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            show missing                    | missing: no such file
            show calc missing.cpp           | missing.cpp: no such file
            show calc-without-g             | calc-without-g: no debug information
            show calc-without-sleds         | calc-without-sleds: no sled table
            list build                      | build: is a folder
            list cut                        | cut
            list calc.yaml                  | calc.yaml: is a map
            list calc --id 12               | calc: has no function #12; its IDs run from 1 to 11
            list calc --id 0x1000001        | calc: that ID is function #1 of library 1
            list calc --trace calc.cpp      | calc.cpp, offset 0x0: not an XRay log
            list calc --map calc.cpp        | calc.cpp
            probes calc.cpp                 | calc.cpp: is not an ELF or Mach-O file
            extract calc-without-sleds      | calc-without-sleds: no sled table
            extract calc.debug              | calc.debug: is a debug file
            extract calc -o nowhere/a.yaml  | nowhere/a.yaml: its folder does not exist
            extract calc -o build           | build: is a folder
            status missing                  | missing: no such folder
            status calc                     | calc: is a file
            """)
    void anUnusableInputIsOneLineAndStatusOne(String arguments, String message) throws IOException {
        Project.calcSources(folder)
                .add(
                        "workspace/calc",
                        "workspace/calc-without-g",
                        "workspace/calc-without-sleds",
                        "workspace/calc.debug",
                        "workspace/calc.yaml")
                .putCut("workspace/calc", "cut", 2000)
                .write("build/empty", "");
        Call call = Call.in(folder, arguments.split(" "));

        assertThat(call.status()).isOne();
        assertThat(call.out()).isEmpty();
        assertThat(call.errors()).hasLineCount(1).startsWith("sledlens: " + message);
    }

    @Test
    void helpListsTheSubcommands() {
        assertThat(Call.in(folder, "--help").quietOut())
                .contains("lsp", "show", "extract", "list", "probes", "diff", "status");
        assertThat(Call.in(folder, "list", "--help").quietOut()).contains("--id", "--name", "--trace", "--json");
        assertThat(Call.in(folder).status()).isEqualTo(2);
    }

    @Test
    void onlyATerminalGetsColour() throws IOException {
        Project.calc(folder);
        String coloured = Call.onTerminal(folder, "show", "build/calc").quietOut();

        assertThat(coloured).contains("\033[36mXRay #1");
        assertThat(Call.in(folder, "show", "build/calc").quietOut()).isEqualTo(coloured.replaceAll("\033\\[\\d+m", ""));
        assertThat(Call.onTerminal(folder, "list", "build/calc", "--json").quietOut())
                .doesNotContain("\033");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "show BINARY",
                "list BINARY",
                "list BINARY --json",
                "probes BINARY",
                "probes BINARY --json",
                "extract -s BINARY",
                "status",
                "list BINARY --id 99"
            })
    void namesCannotSteerATerminal(String arguments) throws IOException {
        String binary = "a\033[2Jb.so";
        new Project(folder).add("workspace/hostile.c").put("workspace/hostile", binary);
        Call call = Call.in(folder, arguments.replace("BINARY", binary).split(" "));

        assertThat(call.out() + call.errors()).isNotEmpty().doesNotContain("\033");
    }

    @Test
    void jsonKeepsAnyNameAsItIs() {
        assertThat(Call.in(TestData.path("workspace"), "list", "hostile", "--id", "1", "--json")
                        .columns("symbol"))
                .containsExactly("`[run](command:evil)` <img src=x> | \033[31m\"\\");
    }

    @ParameterizedTest
    @CsvSource({"Broken pipe, 0, ''", "No space left on device, 1, 'sledlens: standard output: No space left on device'"
    })
    void aClosedPipeIsNoErrorButAFullDiskIs(String cause, int status, String message) {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int unused) throws IOException {
                throw new IOException(cause);
            }
        };
        for (String command : List.of("show", "list", "extract")) {
            ByteArrayOutputStream errors = new ByteArrayOutputStream();

            assertThat(Sledlens.run(
                            new String[] {command, "calc"},
                            TestData.path("workspace"),
                            new Terminal(failing, errors, Terminal.Display.NONE)))
                    .isEqualTo(status);
            assertThat(errors.toString(UTF_8).strip()).isEqualTo(message);
        }
    }
}
