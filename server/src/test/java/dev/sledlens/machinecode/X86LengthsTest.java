package dev.sledlens.machinecode;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class X86LengthsTest {
    private static int length(String hex) {
        return new X86Lengths().end(Arrays.copyOf(HexFormat.of().parseHex(hex.replace(" ", "")), 64), 0);
    }

    /** In turn: movabs, a call for TLS, test and not, 16-bit immediates, moffs, SIB without a base, VEX, EVEX, XOP. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "48 b8 e8 00 00 00 00 00 00 00",
                "66 66 48 e8 00 00 00 00",
                "f7 40 08 01 00 00 00",
                "f7 d0",
                "66 81 38 34 12",
                "a1 00 00 00 00 00 00 00 00",
                "8b 04 25 00 10 00 00",
                "c5 f8 77",
                "c4 e3 7d 39 c1 01",
                "62 f1 7c 48 10 44 24 01",
                "8f e8 78 c2 c1 05"
            })
    void anInstructionEndsWhereTheManualSays(String hex) {
        assertThat(length(hex)).isEqualTo(hex.split(" ", -1).length);
    }

    @Test
    @Tag("toolchain")
    void everyInstructionOfTheCLibraryIsAsLongAsObjdumpSays(@TempDir Path folder) {
        List<String> instructions = Shell.run(
                        folder,
                        """
                        # objdump prints FWAIT (9b) and the next instruction as one.
                        objdump -dw "$(gcc -print-file-name=libc.so.6)" "$(gcc -print-file-name=libmvec.so.1)" |
                          awk -F' *\\t' 'NF == 3 && $2 !~ /^9b/ && $3 !~ /bad|byte/ && !seen[$2]++ { print $2 }'
                        """)
                .lines()
                .toList();

        assertThat(instructions)
                .hasSizeGreaterThan(50_000)
                .filteredOn(hex -> length(hex) != hex.split(" ", -1).length)
                .isEmpty();
    }
}
