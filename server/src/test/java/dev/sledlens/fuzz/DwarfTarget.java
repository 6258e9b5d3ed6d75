package dev.sledlens.fuzz;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

final class DwarfTarget extends ProgramFuzzing {
    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(
                Stream.of("O2", "dwarf2", "dwarf4", "line-tables", "full-lto", "lld-icf-shapes", "mips", "rust-v0-O")
                        .map(build -> TestData.path("builds/stored/" + build + "/work/build/app"))
                        .toList());
    }

    @Override
    public void parse(byte[] input) {
        explore(write("app", input));
    }
}
