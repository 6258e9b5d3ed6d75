package dev.sledlens.workspace;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A function is stale when a header gives it other attributes than it was compiled with. */
@Tag("toolchain")
class HeaderEditsToolchainTest {
    private static final String CONFIG = "#define HOT\n#define KEPT [[clang::xray_always_instrument]]\n";
    private static final String API =
            """
     #include "config.h"
     int parse(int a);
     int parse(long a);
     KEPT int kept();
     struct Store {
       int get();
     };
     """;
    private static final String SOURCE =
            """
     #include <lib/api.h>
     int parse(int a) { return a; }
     int parse(long a) { return 2; }
     int kept() { return 3; }
     int Store::get() { return 4; }
     HOT int main() { return 0; }
     """;

    private Project project;

    @BeforeEach
    void build(@TempDir Path folder) throws IOException {
        project = new Project(folder)
                .write("include/lib/config.h", CONFIG)
                .write("include/lib/api.h", API)
                .write("src/a.cpp", SOURCE);
        Shell.run(
                folder,
                "clang++ -g -Iinclude -fxray-instrument -fxray-instruction-threshold=1 -fno-xray-link-deps src/a.cpp -o app; touch -d '-1 hour' app; touch -d '-2 hours' src/* include/lib/*");
    }

    @Test
    void followsAHeaderInTheEditor() throws IOException {
        try (TestClient client = project.edit()) {
            Tab source = client.open("src/a.cpp");
            assertThat(source.lenses()).hasSize(5);
            Tab api = client.open("include/lib/api.h");

            api.replace("int parse(long", "// A comment.\n__attribute__((noinline)) int parse(long");
            assertThat(staleLines(source)).containsExactly("3");
            assertThat(source.hover("parse(long")).contains("a header has changed its attributes");

            api.setText(API.replace("KEPT ", "").replace("int get", "[[clang::xray_never_instrument]] int get"));
            api.save();
            api.close();
            assertThat(staleLines(source)).containsExactly("4", "5");

            project.write("include/lib/api.h", API);
            assertThat(staleLines(source)).isEmpty();
        }
    }

    @Test
    void aHeaderThatChangedUnseenMarksWhatTheBinaryContradicts() throws IOException {
        project.write("include/lib/config.h", CONFIG.replace("HOT", "HOT [[clang::xray_always_instrument]]"));
        try (TestClient client = project.edit()) {
            Tab source = client.open("src/a.cpp");
            assertThat(staleLines(source)).containsExactly("6");

            project.write(
                    "include/lib/api.h",
                    API.replace("int parse(int", "[[clang::xray_never_instrument]] int parse(int"));
            assertThat(staleLines(source)).containsExactly("2", "6");
        }
    }

    private static List<String> staleLines(Tab tab) {
        return LedgerSession.stale(tab).stream()
                .map(lens -> lens.split(":", 2)[0])
                .toList();
    }
}
