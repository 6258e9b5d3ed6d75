package dev.sledlens.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("toolchain")
class FoldedPlacesToolchainTest {
    private static final String SOURCE =
            """
            int first(int n) { return n * 3 + 1; }
            int other(int n) { return n - 7; }
            int second(int n) { return n * 3 + 1; }
            """;

    @Test
    void theSearchLeadsToEachFoldedFunctionsOwnLineInAnEditedFile(@TempDir Path folder) throws IOException {
        Project project = new Project(folder).write("twins.c", SOURCE);
        Shell.run(
                folder,
                """
                clang -g -O2 -ffunction-sections -fno-asynchronous-unwind-tables -c twins.c \
                  -fxray-instrument -fxray-instruction-threshold=1
                ld.gold --icf=all -e other twins.o -o twins
                [[ $(llvm-nm twins | awk '/first|second/ { print $1 }' | uniq | wc -l) == 1 ]]
                """);
        try (TestClient client = project.edit()) {
            Tab twins = client.open("twins.c");
            twins.replace("int first", "\n\n\nint first");

            assertThat(lineOf(client, "first")).isEqualTo(twins.lineOf("int first"));
            assertThat(lineOf(client, "second")).isEqualTo(twins.lineOf("int second"));
        }
    }

    @Test
    void aFunctionThatMoldFoldedWithoutATraceIsNotCalledDropped(@TempDir Path folder) throws IOException {
        Project project = new Project(folder)
                .write(
                        "twins.c",
                        SOURCE
                                + """
                                __attribute__((xray_never_instrument)) int unused(int n) { return n; }
                                """);
        Shell.run(
                folder,
                """
                echo 'int first(int), second(int); int main(int n, char **v) { return first(n) + second(n); }' > main.c
                clang -g -O2 -ffunction-sections -fxray-instrument -fxray-instruction-threshold=1 twins.c main.c \
                  -fuse-ld=mold -Wl,--icf=all,--gc-sections -o twins
                [[ $(llvm-nm twins | grep -cE ' (first|second|unused)$') == 1 ]]
                """);
        try (TestClient client = project.edit()) {
            Tab twins = client.open("twins.c");

            assertThat(twins.lensesAt("int second"))
                    .containsExactly("XRay: no sleds · probably folded into an identical function");
            assertThat(twins.lensesAt("int unused")).containsExactly("XRay: no sleds · dropped by the linker");
        }
    }

    @Test
    void foldedProbesStayOnTheirOwnLines(@TempDir Path folder) throws IOException {
        Project project = new Project(folder)
                .write(
                        "marks.c",
                        """
                        #include <sys/sdt.h>
                        void first(void) { DTRACE_PROBE(app, opened); }
                        void second(void) { DTRACE_PROBE(app, closed); }
                        """);
        Shell.run(
                folder,
                """
                clang -g -O2 -ffunction-sections -c marks.c
                ld.lld --icf=all -e first marks.o -o marks
                [[ $(readelf -n marks | grep Location | uniq -c) == *' 2 '* ]]
                """);
        try (TestClient client = project.edit()) {
            assertThat(client.open("marks.c").lenses())
                    .containsExactly("2: probe app:opened · 1 site", "3: probe app:closed · 1 site");
        }
    }

    private static int lineOf(TestClient client, String name) {
        return client.symbols(name)
                .get(0)
                .getLocation()
                .getLeft()
                .getRange()
                .getStart()
                .getLine();
    }
}
