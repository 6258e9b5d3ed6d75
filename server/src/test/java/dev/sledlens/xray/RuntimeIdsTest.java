package dev.sledlens.xray;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Progress;
import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Tag("toolchain")
class RuntimeIdsTest {
    /** Clang 14 has its flag for the index the wrong way round. */
    @ParameterizedTest
    @CsvSource({
        "clang, -fuse-ld=bfd -no-pie",
        "clang, -fuse-ld=bfd -pie",
        "clang, -fuse-ld=lld -no-pie",
        "clang, '-fuse-ld=lld -pie -Wl,--gc-sections,--icf=all'",
        "clang, '-fuse-ld=gold -no-pie -Wl,--icf=all'",
        "clang -DFAR_TWIN, '-fuse-ld=gold -no-pie -Wl,--icf=all'",
        "clang, '-fuse-ld=mold -pie -Wl,--icf=all'",
        "clang-14 -fno-xray-function-index, -fuse-ld=lld -pie",
        "clang-14 -fno-xray-function-index, -fuse-ld=bfd -no-pie"
    })
    void idsAreThoseOfTheRunningProgram(String compiler, String linkFlags, @TempDir Path folder) throws IOException {
        List<String> printed = Shell.run(
                        folder,
                        """
                sources='%s' cc='%s'
                $cc -O2 -fPIC -ffunction-sections -fxray-instrument -fxray-instruction-threshold=1 -c "$sources/sleds.c"
                $cc -fPIC -c "$sources/ids.cpp"
                $cc -fxray-instrument %s sleds.o ids.o -lstdc++ -o ids
                ./ids
                """
                                .formatted(TestData.path("versions"), compiler, linkFlags))
                .lines()
                .toList();

        List<String> read = new ArrayList<>();
        try (OpenFile file = new OpenFile(folder.resolve("ids"))) {
            BinaryFile binary = BinaryFiles.open(file);
            SledTable table = SledSection.read(binary, Progress.NONE);
            FunctionIndex index = FunctionIndex.read(binary, table);
            for (int function = 0; function < table.functionCount(); function++) {
                String address = Long.toHexString(table.functionAddress(function));
                read.add("handler " + table.patchedId(function) + " " + address);
                for (int id : index.indexIds(function)) {
                    read.add("index " + id + " " + address);
                }
            }
        }
        assertThat(read).hasSameElementsAs(printed);
    }
}
