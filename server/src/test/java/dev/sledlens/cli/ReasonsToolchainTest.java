package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The true cause of each missing sled is the flag that the test gives the compiler. */
@Tag("toolchain")
class ReasonsToolchainTest {
    private static final String LINK = " -fuse-ld=lld -nostdlib -static -Wl,-e,main -o app";

    @TempDir
    Path folder;

    @BeforeEach
    void writeSources() throws IOException {
        write("work.h", "int twice(int x);\n");
        write(
                "work.c",
                """
                #include "work.h"
                volatile int sink;
                int twice(int x) { return 2 * x; }
                int sum(int n) {
                #pragma nounroll
                  for (int i = 0; i < n; i++) sink += i;
                  return sink;
                }
                """);
        write("main.c", "__attribute__((xray_always_instrument)) int main(void) { return 0; }\n");
        write("never list.txt", "# A comment\r\n[never]\r\nfun:s?m\r\n");
        write("files.txt", "[never]\nsrc:*work.c\n[always]\nfun:sum\n");
        write("both.txt", "[never]\nfun:*\n[always]\nfun:twice\n");
        write("old.txt", "fun:sum\n");
        write("flags.rsp", "-fxray-instrument \"-fxray-attr-list=never list.txt\"\n");
    }

    /** The CRC-32 of "sum" is odd. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            -fxray-instrument                                      | twice | under the instruction threshold
            -fxray-instrument -fno-xray-instrument                 | sum   | compiled without -fxray-instrument
            -fxray-instrument -fxray-ignore-loops                  | sum   | too small for -fxray-ignore-loops
            -fxray-instrument '-fxray-attr-list=never list.txt'    | sum   | on a never list (never list.txt:3)
            -fxray-instrument -fxray-attr-list=files.txt           | sum   | on a never list (files.txt:2)
            -fxray-instrument -fxray-attr-list=both.txt            | sum   | on a never list (both.txt:2)
            -fxray-instrument -fxray-never-instrument=old.txt      | sum   | on a never list (old.txt:1)
            @flags.rsp                                             | sum   | on a never list (never list.txt:3)
            -fxray-instrument -fxray-instrumentation-bundle=custom | sum   | turned off by -fxray-instrumentation-bundle
            -fxray-instrument -fxray-function-groups=2             | sum   | outside the selected function group
            """)
    void recordedFlagsProveTheReason(String flags, String function, String reason) throws IOException {
        for (String recording : List.of("-grecord-command-line", "-frecord-command-line")) {
            build(recording + " " + flags);
            assertThat(reasonOf(function)).as(recording).startsWith(reason);
        }
        writeDatabase(flags);
        build(flags);
        assertThat(reasonOf(function)).startsWith(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            -fxray-instrument                     | twice | probably under the instruction threshold
            -fxray-instrument -fxray-ignore-loops | sum   | probably compiled without -fxray-instrument, or on a never list
            -fxray-instrument -fxray-attr-list=both.txt | sum | probably excluded by an attribute or a list
            -O2                                   | twice | probably compiled without -fxray-instrument, or under the threshold
            -fxray-instrument -fxray-attr-list=both.txt --target=aarch64-linux | sum | probably excluded by an attribute
            -fxray-instrument --target=aarch64-linux | twice | probably under the instruction threshold
            """)
    void withoutFlagsTheReasonIsAGuess(String flags, String function, String reason) {
        build(flags);
        assertThat(reasonOf(function)).startsWith(reason);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            int odd(int x) { if (x) goto in; top: g++; in: if (g-- > 3) goto top; return g; } | under the instruction threshold
            __attribute__((xray_always_instrument)) void odd(void) { __builtin_unreachable(); } | compiled to no instructions
            """)
    void aCycleWithTwoEntriesIsNoLoopAndEmptyCodeGetsNoSled(String function, String reason) throws IOException {
        write("work.c", "volatile int g;\n" + function + "\n");
        build("-O2 -grecord-command-line -fxray-instrument");
        assertThat(reasonOf("odd")).startsWith(reason);
    }

    @Test
    void aComputedGotoIsNoSignOfALoweredThreshold() throws IOException {
        write(
                "work.c",
                """
                volatile int g;
                int twice(int x) { return 2 * x; }
                void run(void) { static void *to[] = {&&top, &&end}; top: g++; goto *to[g & 1]; end:; }
                """);
        build("-grecord-command-line -fxray-instrument");
        assertThat(reasonOf("twice")).startsWith("under the instruction threshold");
    }

    @Test
    void aNakedFunctionGetsNoCallOfMcount() throws IOException {
        write("work.c", "__attribute__((naked)) void bare(void) { __asm__(\"ret\"); }\nvoid mcount(void) {}\n");
        build("-pg");
        assertThat(Call.in(folder, "show", "app", "work.c").out()).contains("mcount: no site · marked naked");
    }

    @Test
    void aTinyNeighbourWithSledsClearsTheThreshold() throws IOException {
        write("work.c", "int twice(int x) { return 2 * x; }\nint thrice(int x) { return 3 * x; }\n");
        write("old.txt", "fun:twice\n");
        build("-fxray-instrument -fxray-instruction-threshold=1 -fxray-never-instrument=old.txt");
        assertThat(reasonOf("twice")).startsWith("probably excluded by an attribute or a list");
    }

    @Test
    void theNamesWithSledsBetrayFunctionGroups() throws IOException {
        write(
                "work.c",
                IntStream.range(0, 60)
                        .mapToObj(n -> "int f%d(int x) { return x + %<d; }\n".formatted(n))
                        .collect(Collectors.joining()));
        build("-fxray-instrument -fxray-instruction-threshold=1 -fxray-function-groups=3");
        assertThat(Call.in(folder, "show", "app", "work.c").out().lines().filter(line -> line.contains("no sleds")))
                .hasSizeGreaterThan(20)
                .allMatch(line -> line.contains("probably outside the selected function group"));
    }

    @Test
    void theCureForAFunctionInAHeaderNamesTheFileToCompile() throws IOException {
        write("work.h", "__attribute__((used)) static int thrice(int x) { return 3 * x; }\n");
        build("-grecord-command-line");
        assertThat(Call.in(folder, "check", "app", "thrice").out())
                .startsWith("work.h:1:")
                .contains("Compile work.c,");
    }

    @Test
    void anAttributeInAHeaderLeavesTheThresholdUnproved() throws IOException {
        write("work.h", "__attribute__((xray_never_instrument)) int twice(int x);\n");
        build("-fxray-instrument -grecord-command-line");
        assertThat(reasonOf("twice")).startsWith("probably ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "touch -d tomorrow compile_commands.json",
                "touch -d tomorrow 'never list.txt'",
                "rm 'never list.txt'",
                "rm flags.rsp",
                "truncate -s 60 compile_commands.json; touch app",
                "echo '[{\"file\": {}}]' >compile_commands.json; touch app",
                "truncate -s 1G compile_commands.json; touch app",
                "sed -i s/@flags.rsp// compile_commands.json; touch -d tomorrow compile_commands.json"
            })
    void aFileThatMayNotBeTheBuildsProvesNothing(String change) throws IOException {
        writeDatabase("@flags.rsp");
        build("@flags.rsp");
        Shell.run(folder, change);
        assertThat(reasonOf("sum")).startsWith("probably ");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            textBlock =
                    """
            truncate -s 60 compile_commands.json          | is damaged at line 1
            printf '[\\n\\n{},]' >compile_commands.json | is damaged at line 3
            echo '{}' >compile_commands.json              | is damaged at line 1
            truncate -s 1G compile_commands.json          | is too large to read
            """)
    void aDatabaseThatCannotBeReadIsNamed(String damage, String fault) throws IOException {
        writeDatabase("-fxray-instrument");
        Shell.run(folder, damage);
        build("-fxray-instrument");
        assertThat(Call.in(folder, "check", "app", "twice").out()).contains("compile_commands.json " + fault + ".");
    }

    @Test
    void anEntryWithoutACommandDoesNotProveThatTheFlagIsMissing() throws IOException {
        write("work.c", "int twice(int x) { return 2 * x; }\n");
        write("compile_commands.json", "[{\"directory\": \".\", \"file\": \"work.c\"}]");
        build("-fxray-instrument");
        assertThat(reasonOf("twice")).startsWith("probably under the instruction threshold");
    }

    @Test
    void aDatabaseThatTheBinaryContradictsIsSetAside() throws IOException {
        writeDatabase("");
        build("-fxray-instrument");
        assertThat(reasonOf("twice")).startsWith("probably under the instruction threshold");
    }

    @Test
    void flagsThatWereChangedSinceTheBuildDoNotHideTheOldCause() throws IOException {
        build("-fxray-instrument");
        writeDatabase("-fxray-instrument -fxray-instruction-threshold=1");
        assertThat(reasonOf("twice")).startsWith("probably under the instruction threshold");
    }

    @Test
    void aDatabaseThatIsWrongOfOneUnitIsNotBelievedOfAnother() throws IOException {
        write("work.c", "int twice(int x) { return 2 * x; }\n");
        write(
                "compile_commands.json",
                """
                [{"directory": ".", "file": "work.c", "arguments": ["clang", "-c", "work.c"]},
                 {"directory": ".", "file": "main.c", "arguments": ["clang", "-c", "main.c"]}]""");
        build("-fxray-instrument");
        assertThat(reasonOf("twice")).startsWith("probably under the instruction threshold");
    }

    @Test
    void aDatabaseThatClaimsTheFlagForAUnitWithoutAnySledsProvesNothing() throws IOException {
        writeDatabase("-fxray-instrument");
        build("");
        assertThat(reasonOf("sum")).startsWith("probably compiled without -fxray-instrument");
        assertThat(reasonOf("twice")).startsWith("probably ").endsWith("or its file lacks -fxray-instrument");
    }

    @Test
    void checkAcceptsAnyMechanismButNoMereUprobe() throws IOException {
        write(".sledlens.yaml", "uprobeLenses: true\n");
        Shell.run(folder, "gcc -g -fpatchable-function-entry=5 -c work.c; gcc -g -c main.c; gcc work.o main.o -o app");
        assertThat(Call.in(folder, "check", "app", "sum", "twice").status()).isZero();
        assertThat(Call.in(folder, "check", "app", "main").out()).startsWith("main.c:1: error: main has no site");
        Shell.run(folder, "gcc -g work.c main.c -o app");
        assertThat(Call.in(folder, "check", "app", "sum").status()).isOne();
    }

    @Test
    void anInlineFunctionWhoseOtherCopyWonIsNotCalledDropped() throws IOException {
        write(
                "shared.h",
                "[[gnu::noinline, clang::xray_always_instrument]] inline int twice(int x) { return 2 * x; }\n");
        write("other.cpp", "#include \"shared.h\"\nint other(int x) { return twice(x); }\n");
        write("main.cpp", "#include \"shared.h\"\n[[clang::xray_always_instrument]] int main() { return twice(1); }\n");
        Shell.run(folder, "clang -c other.cpp; clang -g -fxray-instrument -c main.cpp; clang other.o main.o" + LINK);
        assertThat(reasonOf("twice")).isEqualTo("linked from a file without debug information");
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "strip app"})
    void aProgramOfSmallFunctionsIsToldOfTheThreshold(String afterwards) throws IOException {
        write("main.c", "int main(void) { return 0; }\n");
        Shell.run(folder, "clang -g -fxray-instrument main.c -o app; " + afterwards);
        assertThat(Call.in(folder, "list", "app").errors()
                        + Call.in(folder, "status").out())
                .contains("app: no sled table: probably every function is under the instruction threshold")
                .doesNotContain("build with -fxray-instrument");
    }

    @Test
    void checkExplainsAFunctionOfAProgramWithoutSleds() throws IOException {
        write("main.c", "int main(void) { return 0; }\n");
        build("-fxray-instrument -grecord-command-line -fxray-ignore-loops");
        assertThat(reasonOf("sum")).isEqualTo("too small for -fxray-ignore-loops");
    }

    @ParameterizedTest
    @ValueSource(strings = {"strip", "strip -g", "llvm-strip"})
    void aStrippedProgramIsNotToldToBuildWithDebugInformation(String strip) {
        Shell.run(folder, "clang -g -fxray-instrument main.c -o app; " + strip + " app");
        assertThat(Call.in(folder, "status").out()).contains("it is stripped").doesNotContain("-g", "runtime");
    }

    @Test
    void sitesDoesNotAskForTheFlagThatWasUsed() throws IOException {
        write("main.c", "int main(void) { return 0; }\n");
        Shell.run(folder, "clang -g -fxray-instrument main.c -o app");
        assertThat(Call.in(folder, "sites", "app").errors()).contains("probably every function is under");
    }

    @Test
    void aProgramWithoutTheRuntimeIsToldSo() {
        Shell.run(folder, "clang -g -fxray-instrument -c main.c; clang main.o -o app");
        assertThat(Call.in(folder, "status").out()).contains("app: has sleds but no XRay runtime");
    }

    private void build(String flags) {
        String target = flags.contains("aarch64") ? " --target=aarch64-linux" : "";
        Shell.run(
                folder,
                "clang -g -O2 -c work.c " + flags + "; clang -g -fxray-instrument -c main.c" + target
                        + "; clang work.o main.o" + target + LINK);
    }

    private void writeDatabase(String flags) throws IOException {
        Map<String, String> entry =
                Map.of("directory", folder.toString(), "file", "work.c", "command", "clang -g -O2 -c work.c " + flags);
        write("compile_commands.json", new Gson().toJson(List.of(entry)));
    }

    private String reasonOf(String function) {
        Call call = Call.in(folder, "check", "app", function, "--json");
        assertThat(call.status()).isOne();
        return new Call(0, call.out(), "").columns("reason").get(0);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}
