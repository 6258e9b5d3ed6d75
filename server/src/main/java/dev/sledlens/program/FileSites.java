package dev.sledlens.program;

import dev.sledlens.model.ProbeSite;
import java.util.List;
import java.util.Map;

/**
 * What a program has from one source file.
 *
 * @param functions in line order
 * @param probes by the line, from 1, that fires or tests them
 */
public record FileSites(List<LineSites> functions, Map<Integer, List<ProbeSite>> probes) {
    /** Roughly, in bytes. */
    long memory() {
        long bytes = 0;
        for (LineSites line : functions) {
            bytes += 200 + 320L * (line.instances().size() + line.bare().size());
        }
        return bytes;
    }
}
