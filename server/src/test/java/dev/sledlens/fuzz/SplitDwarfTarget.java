package dev.sledlens.fuzz;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The input is the .dwp file of a sound program. */
final class SplitDwarfTarget extends ProgramFuzzing {
    private static final Path BUILD = TestData.path("builds/stored/dwp/work/build");

    private final Path program;

    SplitDwarfTarget() throws IOException {
        program = write("app", Files.readAllBytes(BUILD.resolve("app")));
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(List.of(BUILD.resolve("app.dwp")));
    }

    @Override
    public void parse(byte[] input) {
        write("app.dwp", input);
        explore(program);
    }
}
