package dev.sledlens.binary;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RefusalTest {
    @ParameterizedTest
    @CsvSource({
        "'', is empty",
        "7f454c46, is too short",
        "0000000000000000, starts with zeros",
        "4d5a900003000000, is a Windows (PE) file",
        "0061736d01000000, is WebAssembly",
        "4243c0de35140000, is LLVM bitcode",
        "23212f62696e2f73, is a script",
        "cafebabe0000003d, is not an ELF or Mach-O file",
        "213c617263683e0a, holds no object files",
        "7f454c460201010000000000000000000400, is a core dump",
        "cffaedfe070000010300000004000000, is a core dump"
    })
    void namesWhatAForeignFileIs(String hex, String cause) {
        assertThatThrownBy(() ->
                        BinaryFiles.open(ByteSource.of("file", HexFormat.of().parseHex(hex))))
                .isInstanceOf(BadInputException.class)
                .hasMessageStartingWith("file: " + cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"elf/app", "elf/main.o", "elf/gnu.a", "macho/arm64/app", "macho/arm64/obj/main.o"})
    void refusesATruncatedFileAtOnce(String name) throws IOException {
        byte[] whole = Files.readAllBytes(Containers.path(name));
        for (int size = 21; size < whole.length - 1; size += 98) {
            ByteSource part = ByteSource.of("file", Arrays.copyOf(whole, size));
            assertThatThrownBy(() -> BinaryFiles.open(part))
                    .as("%d bytes", size)
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("file")
                    .hasMessageContaining("truncated");
        }
    }
}
