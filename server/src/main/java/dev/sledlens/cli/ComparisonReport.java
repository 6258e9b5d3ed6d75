package dev.sledlens.cli;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.duration;

import dev.sledlens.attribution.NamedRun;
import dev.sledlens.model.SourceLine;
import dev.sledlens.overlay.DeltaText;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.FunctionDelta;
import dev.sledlens.view.FunctionDelta.Verdict;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The text of {@code compare}: the few changes that matter, then a count of the rest. */
final class ComparisonReport {
    private static final int MAX_CHANGED = 10;
    private static final int MAX_NEW_OR_GONE = 6;
    private static final int MAX_CALLERS_OF_GONE = 3;

    /** From here on a run's measured times are visibly longer than its code took. */
    private static final double BUSY_SHARE = 0.1;

    private final Terminal terminal;
    private final String folder;

    ComparisonReport(Terminal terminal, Path folder) {
        this.terminal = terminal;
        this.folder = folder + "/";
    }

    void print(NamedRun old, NamedRun now, List<FunctionDelta> deltas) {
        List<FunctionDelta> shown = new ArrayList<>();
        int changed = 0;
        int newOrGone = 0;
        int callers = 0;
        for (FunctionDelta delta : deltas) {
            boolean isShown =
                    switch (delta.verdict()) {
                        case SLOWER, FASTER -> changed++ < MAX_CHANGED;
                        case NEW, GONE -> newOrGone++ < MAX_NEW_OR_GONE;
                        case SAME ->
                            shown.stream().anyMatch(other -> delta.absorbed().contains(other.label()))
                                    && callers++ < MAX_CALLERS_OF_GONE;
                    };
            if (isShown) {
                shown.add(delta);
            }
        }
        if (changed == 0) {
            terminal.println("No function changed by more than noise.");
        }
        shown.forEach(this::printRow);
        List<String> counts = new ArrayList<>();
        for (Verdict verdict : Verdict.values()) {
            long count =
                    deltas.stream().filter(delta -> delta.verdict() == verdict).count();
            if (count > 0) {
                counts.add(count + " " + verdict.word());
            }
        }
        terminal.println("Traced time " + duration(old.profile().tracedSeconds()) + " → "
                + duration(now.profile().tracedSeconds()) + DOT + String.join(", ", counts)
                + (changed > MAX_CHANGED || newOrGone > MAX_NEW_OR_GONE ? DOT + "--json lists all" : ""));
        if (Math.max(old.waitingShare(), now.waitingShare()) >= BUSY_SHARE) {
            terminal.println("The machine was busy: " + waiting(old.waitingShare(), now.waitingShare())
                    + " of the time. The percentages allow for that.");
        }
    }

    /** A share of 0 is one that was not measured, as in a log made by hand. */
    private static String waiting(double old, double now) {
        if (old > 0 && now > 0) {
            return "the runs waited for a processor " + Words.percent(old) + " and " + Words.percent(now);
        }
        return "the " + (old > 0 ? "old" : "new") + " run waited for a processor " + Words.percent(Math.max(old, now));
    }

    private void printRow(FunctionDelta delta) {
        String word = String.format("%-6s", delta.verdict().word());
        String style = delta.verdict() == Verdict.SLOWER ? "31" : delta.verdict() == Verdict.FASTER ? "32" : "2";
        SourceLine place = delta.declaredAt();
        String file = place == null ? "" : place.file().path();
        terminal.println(terminal.styled(style, word) + "  "
                + Escapes.plain(delta.label() + "  " + DeltaText.describe(delta)
                        + (place == null
                                ? ""
                                : "  " + (file.startsWith(folder) ? file.substring(folder.length()) : file) + ":"
                                        + place.line())));
    }
}
