package dev.sledlens.program;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What was wrong with parts of a program, each once. Thousands of units can fail alike, so only the first are kept. */
final class ProblemLog {
    private static final int KEPT = 10;

    private final Set<String> first = new LinkedHashSet<>();
    private boolean more;

    synchronized void add(String problem) {
        if (first.size() < KEPT) {
            first.add(problem);
        } else {
            more |= !first.contains(problem);
        }
    }

    synchronized List<String> list(String program) {
        List<String> list = new ArrayList<>(first);
        if (more) {
            list.add(program + ": there are more problems than these " + KEPT);
        }
        return list;
    }
}
