package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Without a checksum, a generated function that is named like a written one must not make a fresh build stale. */
@Tag("toolchain")
class GeneratedNamesakesTest {
    @TempDir
    Path folder;

    @Test
    void derivedTraitsInRust() throws IOException {
        Files.writeString(
                folder.resolve("a.rs"),
                """
                #[derive(Debug)]
                struct Size(i32);
                #[derive(
                    Clone,
                    Debug,
                )]
                struct Name(i32);
                impl std::fmt::Display for Size {
                    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result { f.write_str("unused") }
                }
                fn main() { println!("{:?} {:?}", Size(1), Name(2)); }
                """);
        Shell.run(folder, "RUSTC_BOOTSTRAP=1 rustc -Awarnings -g -Zinstrument-xray=always a.rs -o app");

        assertThat(Call.in(folder, "show", "app", "a.rs").quietOut())
                .contains("#[derive(Debug)]  ‹exit›", "Debug,  ‹exit›")
                .doesNotContain("stale");
    }

    @Test
    void macrosAndInheritedConstructorsInCpp() throws IOException {
        Files.writeString(
                folder.resolve("a.cpp"),
                """
                struct Base { Base(int) {} };
                struct Derived : Base {
                  using Alias = Base;
                  using Alias::Alias;
                  Derived() : Base(1) {}
                };
                #define getter int get(long) { return 1; }
                getter
                #define fetch get
                int fetch(float) { return 2; }
                int get(char) { return 3; }
                int main() { Derived inherited(1), written; }
                """);
        Shell.run(folder, "clang++ -gdwarf-4 -fxray-instrument -fxray-instruction-threshold=1 a.cpp -o app");

        assertThat(Call.in(folder, "show", "app", "a.cpp").quietOut())
                .contains("getter  ‹exit›")
                .doesNotContain("stale");
    }

    @Test
    void aMacroInLowerCaseWhoseNamesakeWasNeverCompiled() throws IOException {
        Files.writeString(folder.resolve("a.h"), "#define getter int get(long) { return 1; }\n");

        assertThat(
                        shown(
                                "",
                                """
                #include "a.h"
                struct Used {
                  getter
                };
                struct Unused { int get(int) { return 2; } };
                int main() { Used().get(1); }
                """))
                .contains("getter  ‹exit›")
                .doesNotContain("stale");
    }

    @Test
    void functionsThatAHeaderRenames() throws IOException {
        Files.writeString(folder.resolve("a.h"), "#define one lib_one\n#define two two_72\n");

        assertThat(
                        shown(
                                "",
                                """
                #include "a.h"
                int one() { return 1; }
                int two() { return 2; }
                int main() {}
                """))
                .contains("return 1; }  ‹exit›", "return 2; }  ‹exit›")
                .doesNotContain("stale");
    }

    @Test
    void theRegionsOfOpenMp() throws IOException {
        assertThat(
                        shown(
                                "-fopenmp -c",
                                """
                void fill(int *cells) {
                #pragma omp parallel for
                  for (int i = 0; i < 9; i++) cells[i] = i;
                #pragma omp parallel \\
                    num_threads(2)
                  { cells[0] = 1; }
                #pragma omp task
                  cells[1] = 1;
                }
                """))
                .contains("}  ‹exit›")
                .doesNotContain("stale");
    }

    private String shown(String flags, String source) throws IOException {
        Files.writeString(folder.resolve("a.cpp"), source);
        Shell.run(folder, "clang++ -gdwarf-4 -fxray-instrument -fxray-instruction-threshold=1 a.cpp -o app " + flags);
        return Call.in(folder, "show", "app", "a.cpp").quietOut();
    }
}
