package dev.sledlens.fuzz;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.probes.AttachCommand;
import dev.sledlens.probes.Probes;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Reads the probes of whole programs, since a site's address means something only beside their other sections. */
abstract class ProbeFuzzing implements FuzzTarget {
    private final List<String> programs;

    ProbeFuzzing(String... programs) {
        this.programs = List.of(programs);
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(
                programs.stream().map(name -> TestData.path("probes/" + name)).toList());
    }

    @Override
    public void parse(byte[] input) {
        for (ProbeSite site :
                Probes.read(BinaryFiles.open(ByteSource.of("input", input))).sites()) {
            String command = AttachCommand.of(site, Path.of("/app"));
            if (command != null && command.chars().filter(c -> c == '\'').count() != 2) {
                throw new AssertionError("a name leaves its quotes: " + command);
            }
        }
    }
}
