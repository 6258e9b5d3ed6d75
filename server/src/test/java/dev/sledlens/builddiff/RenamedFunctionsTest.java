package dev.sledlens.builddiff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.builds.Build;
import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("toolchain")
class RenamedFunctionsTest {
    @TempDir
    static Path folder;

    @BeforeAll
    static void build() throws IOException {
        Files.writeString(
                folder.resolve("a.cpp"),
                """
                volatile int v;
                #define KEPT __attribute__((noinline))
                static KEPT int spin(int n) { int s = 0; while (n--) s += v; return s; }
                int hooked(int n) { int s = 1; while (n--) s *= v; return s; }
                int (*volatile hook)(int) = hooked;
                #ifdef ADDED
                #define ABOVE [](int n) KEPT { while (n--) v = v * v + v / 7; return n; }(v);
                #else
                #define ABOVE
                #endif
                inline KEPT int shared() { ABOVE return [](int n) KEPT { while (n--) v = 1; return n; }(v); }
                int main() { ABOVE return [](int n) KEPT { while (n--) v = 2; return n; }(v) + shared() + spin(v) + hook(1); }
                """);
        Shell.run(
                folder,
                """
                build() { clang++ -O1 -fxray-instrument -fuse-ld=lld -nostdlib -fno-xray-link-deps -e main a.cpp -o "$@"; }
                build old
                build added -DADDED
                build unique -funique-internal-linkage-names
                build cfi -flto=thin -fvisibility=hidden -fsanitize=cfi-icall -fno-sanitize-ignorelist
                """);
    }

    private static FunctionNameIndex names(String binary) {
        try (Program program = Program.load(
                new ProgramFiles(folder.resolve(binary), null, null, List.of(), false), false, Progress.NONE)) {
            return new Build(program).catalog().names().index();
        }
    }

    private static List<String> changes(String kind, String old, String now) {
        List<String> found = new ArrayList<>();
        new BuildChanges(names(old), names(now)).forEach(change -> {
            if (change.kind().name().equalsIgnoreCase(kind)) {
                found.add(change.name().orUnnamed());
            }
        });
        return found;
    }

    @ParameterizedTest
    @ValueSource(strings = {"unique", "cfi"})
    void aSuffixIsNoLoss(String build) {
        assertThat(changes("lost", "old", build)).isEmpty();
        assertThat(changes("lost", build, "old")).isEmpty();
    }

    @Test
    void theLambdaThatCameOrWentIsTheUpperOneThoughTheLowerHadItsName() {
        String[] upper = {"main::$_0::operator()(int) const", "shared()::'lambda'(int)::operator()(int) const"};
        assertThat(changes("lost", "old", "added")).isEmpty();
        assertThat(changes("gained", "old", "added")).containsExactlyInAnyOrder(upper);
        assertThat(changes("lost", "added", "old")).containsExactlyInAnyOrder(upper);
    }
}
