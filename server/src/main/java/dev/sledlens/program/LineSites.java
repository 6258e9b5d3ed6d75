package dev.sledlens.program;

import java.util.ArrayList;
import java.util.List;

/**
 * The functions that were compiled from one line.
 *
 * @param line from 1, in the file as it was compiled
 * @param exact false if the line is that of the opening brace or later, because there are only line tables
 * @param baseNames the first few distinct names, as the source would spell them
 * @param instances in table order
 */
public record LineSites(int line, boolean exact, List<String> baseNames, List<Instance> instances, List<Bare> bare) {
    /** For two lines that turn out to be one. */
    public LineSites with(LineSites other) {
        return new LineSites(
                line,
                exact,
                join(baseNames, other.baseNames),
                join(instances, other.instances),
                join(bare, other.bare));
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
