package dev.sledlens.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The functions that were compiled from one line.
 *
 * @param line from 1, in the file as it was compiled
 * @param exact false if the line is that of the opening brace or later, because there are only line tables
 * @param baseNames the first few distinct names, as the source would spell them
 * @param instances in table order
 */
public record LineSites(int line, boolean exact, List<String> baseNames, List<Instance> instances, List<Bare> bare) {
    /** For two lines that turn out to be one, as when some units have only line tables. */
    public LineSites with(LineSites other) {
        List<Instance> traced = join(instances, other.instances);
        traced.sort(Comparator.comparingInt(Instance::function));
        Set<Long> seen = new HashSet<>();
        traced.forEach(instance -> seen.add(instance.identity));
        List<Bare> untraced = join(bare, other.bare);
        untraced.sort(Comparator.comparing(Bare::fate));
        untraced.removeIf(function -> !seen.add(function.identity));
        List<String> names =
                join(baseNames, other.baseNames).stream().distinct().toList();
        return new LineSites(line, exact, names, traced, untraced);
    }

    private static <T> List<T> join(List<T> first, List<T> second) {
        List<T> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
