package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("toolchain")
class CheckToolchainTest {
    @ParameterizedTest
    @ValueSource(strings = {"bfd", "lld -Wl,-O2"})
    void findsANameThatTheLinkerStoredAsTheTailOfAnother(String linker, @TempDir Path folder) throws IOException {
        new Project(folder)
                .write("a.c", "static int flush(int x) { return x * x; }\nint user(int x) { return flush(x); }\n")
                .write("b.c", "int do_flush(int x) { return x; }\nint main(void) {}\n");
        Shell.run(
                folder,
                "clang-22 -g -O2 -fxray-instrument -fxray-instruction-threshold=1 a.c b.c -o app -fuse-ld=" + linker);

        assertThat(Call.in(folder, "check", "app", "flush").out())
                .startsWith("a.c:1: error: flush has no sleds: inlined into 1 function");
    }
}
