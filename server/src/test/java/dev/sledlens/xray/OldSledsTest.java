package dev.sledlens.xray;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.Progress;
import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Sleds of clang 10 and older hold absolute addresses, which the loader fills in by symbol for an exported function. */
@Tag("toolchain")
class OldSledsTest {
    @ParameterizedTest
    @CsvSource({
        "x86_64-linux-gnu, ld.lld",
        "x86_64-linux-gnu, ld.bfd",
        "aarch64-linux-gnu, ld.lld",
        "aarch64-linux-gnu, ld.lld --pack-dyn-relocs=android",
        "armv7-linux-gnueabi, ld.lld",
        "armv7-linux-gnueabi, ld.lld --pack-dyn-relocs=android",
        "powerpc64le-linux-gnu, ld.lld",
        "mips-linux-gnu, ld.lld",
        "mips64el-linux-gnuabi64, ld.lld"
    })
    void aLibrarysFunctionsAreWhereItsSymbolsSay(String target, String linker, @TempDir Path folder)
            throws IOException {
        Files.writeString(
                folder.resolve("a.c"),
                """
                int first(int a) { return a + 1; }
                __attribute__((visibility("hidden"))) int second(int a) { return a + 2; }
                int third(int a) { return a + 3; }
                """);
        String symbols = Shell.run(
                folder,
                """
                "$CLANG10" --target=%s -O1 -fPIC -fxray-instrument -fxray-instruction-threshold=1 -c a.c
                %s -shared a.o -o a.so
                llvm-nm -n a.so | grep -E 'first|second|third' | cut -d' ' -f1
                """
                        .formatted(target, linker));

        SledTable table = SledSection.read(BinaryFiles.open(FileSet.borrow(folder.resolve("a.so"))), Progress.NONE);

        assertThat(IntStream.range(0, table.functionCount()).mapToObj(table::functionAddress))
                .hasSize(3)
                .containsExactlyElementsOf(
                        symbols.lines().map(hex -> Long.parseLong(hex, 16)).toList());
    }
}
