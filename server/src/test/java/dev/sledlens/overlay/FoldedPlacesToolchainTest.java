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
