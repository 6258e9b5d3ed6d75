package dev.sledlens.demangle;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("toolchain")
class DemanglerToolchainTest {
    @Test
    void theRealProgramsNamesEqualLlvms(@TempDir Path folder) {
        compare(folder, "llvm-nm -j '" + Shell.realProgram() + "' | grep ^_Z");
    }

    @ParameterizedTest
    @ValueSource(strings = {"libLLVM", "libclang-cpp"})
    void theNamesInClangsLibrariesEqualLlvms(String library, @TempDir Path folder) {
        compare(
                folder,
                "llvm-nm -Dj \"$(ldd \"$(command -v clang)\" | awk '/" + library + "/ { print $3 }')\" | grep ^_Z");
    }

    @Test
    void theNamesInTheRustCompilerEqualLlvms(@TempDir Path folder) {
        compare(folder, "llvm-nm -Dj \"$(rustc --print sysroot)\"/lib/librustc_driver-*.so | grep -E '^_[RZ]'");
    }

    private static void compare(Path folder, String listSymbols) {
        List<Answer> answers = Shell.run(
                        folder,
                        listSymbols + " | cut -d@ -f1 | sort -u >symbols; llvm-cxxfilt <symbols | paste symbols -")
                .lines()
                .map(Answer::parse)
                .toList();
        assertThat(answers.size()).isGreaterThan(5000);
        Demangler demangler = new Demangler();
        assertThat(answers.stream().filter(answer -> !answer.nameFrom(demangler).equals(answer.name())))
                .isEmpty();
        assertThat(answers.stream()
                        .flatMap(answer -> answer.addedWords().stream())
                        .distinct())
                .allMatch(Demangler::mayComeFromEncoding);
    }
}
