package dev.sledlens.program;

import dev.sledlens.text.Fault;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What was wrong with parts of a program, each once. Thousands of units can fail alike, so only the first are kept. */
final class ProblemLog {
    private static final int KEPT = 10;

    private final Set<Fault> first = new LinkedHashSet<>();
    private boolean more;

    synchronized void add(Fault problem) {
        if (first.size() < KEPT) {
            first.add(problem);
        } else {
            more |= !first.contains(problem);
        }
    }

    synchronized List<Fault> list(String program) {
        List<Fault> list = new ArrayList<>(first);
        if (more) {
            list.add(new Fault(program, "there are more problems than these " + KEPT, "mend those first"));
        }
        return list;
    }
}
