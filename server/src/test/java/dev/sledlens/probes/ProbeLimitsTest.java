package dev.sledlens.probes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("toolchain")
class ProbeLimitsTest {
    @ParameterizedTest
    @CsvSource({
        "100001, 0, 0, 100000, more probe sites than the limit of 100000",
        "1, 25, 0, 0, more arguments than the limit of 24",
        "1, 0, 8388608, 0, the probe sections exceed the limit of 8388608 bytes"
    })
    void inputPastALimitIsRefused(int notes, int arguments, int padding, int kept, String cause, @TempDir Path folder) {
        Shell.run(
                folder,
                """
                clang --target=x86_64-linux -nostdlib -static -fuse-ld=lld -x assembler - -o app <<'END'
                .globl _start
                _start:
                .rept %d
                .text
                1: nop
                .section .note.stapsdt, "", @note
                .long 8, 3f - 2f, 3
                .asciz "stapsdt"
                2: .quad 1b, 0, 0
                .asciz "p", "n", "%s"
                3: .balign 4
                .endr
                .zero %d
                END
                """
                        .formatted(notes, "4@$1 ".repeat(arguments), padding));
        Probes probes = SiteTable.read(folder.resolve("app"));

        assertThat(probes.sites().size()).isEqualTo(kept);
        assertThat(probes.problems())
                .map(Fault::text)
                .singleElement()
                .asString()
                .endsWith(cause);
    }
}
