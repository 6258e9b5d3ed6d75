package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.ProbeSite;
import dev.sledlens.program.Program;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.BinaryTrace;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.Freshness;
import dev.sledlens.workspace.FunctionMark;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.ProbeMark;
import java.util.ArrayList;
import java.util.List;

/** The titles of a file's lenses. */
final class Lenses {
    private Lenses() {}

    static List<Lens> of(FileView view, List<FunctionMark> marks) {
        List<Lens> lenses = new ArrayList<>();
        for (int i = 0; i < marks.size(); i++) {
            FunctionMark mark = marks.get(i);
            boolean shared = (i > 0 && marks.get(i - 1).line() == mark.line())
                    || (i + 1 < marks.size() && marks.get(i + 1).line() == mark.line());
            boolean stale = mark.freshness() != Freshness.FRESH;
            lenses.add(new Lens(mark.line(), title(mark, view) + ending(mark.binary(), shared, stale)));
            BinaryTrace trace = view.snapshot().traceOf(mark.binary());
            if (trace != null && Marks.hasSleds(mark)) {
                lenses.add(new Lens(
                        mark.line(),
                        TraceText.summary(trace.calls(Marks.functions(mark)))
                                + ending(mark.binary(), shared, stale || trace.age() != BinaryTrace.Age.CURRENT)));
            }
        }
        List<ProbeMark> probes = view.probes();
        for (int i = 0; i < probes.size(); i++) {
            ProbeMark mark = probes.get(i);
            lenses.add(new Lens(
                    mark.line(),
                    "probe " + Escapes.plain(Escapes.clipped(mark.fullName(), 120)) + DOT + siteCounts(mark)
                            + ending(mark.binary(), isShared(probes, i), mark.freshness() != Freshness.FRESH)));
        }
        lenses.sort((first, second) -> Integer.compare(first.line(), second.line()));
        return lenses;
    }

    private static String title(FunctionMark mark, FileView view) {
        if (!Marks.hasSleds(mark)) {
            return "XRay: no sleds" + DOT
                    + Reason.of(mark.sites().bare(), mark, view).summary();
        }
        Program program = mark.binary().program();
        int[] functions = Marks.functions(mark);
        int without = Marks.bareInstances(mark).size();
        return "XRay " + (functions.length > 1 ? "×" + functions.length : id(program, functions[0])) + DOT
                + new SledCounts(program, functions).text()
                + (without > 0 ? DOT + functions.length + " of " + (functions.length + without) + " instances" : "");
    }

    static String id(Program program, int function) {
        return program.isLinked() ? "#" + program.table().patchedId(function) : "(no ID until linked)";
    }

    static String siteCounts(ProbeMark mark) {
        int tests = 0;
        for (ProbeSite site : mark.sites()) {
            tests += site.kind() == ProbeSite.Kind.IS_ENABLED ? 1 : 0;
        }
        int sites = mark.sites().size() - tests;
        return (sites > 0 ? Words.count(sites, "site") : "")
                + (sites > 0 && tests > 0 ? DOT : "")
                + (tests > 0 ? tests + " is-enabled" : "");
    }

    private static boolean isShared(List<ProbeMark> probes, int index) {
        ProbeMark mark = probes.get(index);
        for (int step = -1; step <= 1; step += 2) {
            for (int i = index + step;
                    i >= 0 && i < probes.size() && probes.get(i).line() == mark.line();
                    i += step) {
                if (probes.get(i).binary().build() != mark.binary().build()) {
                    return true;
                }
            }
        }
        return false;
    }

    static String ending(LoadedBinary binary, boolean shared, boolean stale) {
        return (shared ? DOT + "in " + Escapes.plain(binary.name()) : "") + (stale ? DOT + "stale" : "");
    }
}
