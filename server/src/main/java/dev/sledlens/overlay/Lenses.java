package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.Cost;
import dev.sledlens.view.FileView;
import dev.sledlens.view.Freshness;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The titles of a file's lenses. */
public final class Lenses {
    private static final int MAX_PROBE_NAME = 120;

    private Lenses() {}

    /** In line order. */
    public static List<Lens> of(FileView view) {
        List<Lens> lenses = new ArrayList<>();
        List<PlacedFunctions> shown = new ArrayList<>();
        SharedLines shared = new SharedLines();
        for (PlacedFunctions placed : view.functions()) {
            if (view.hasLens(placed)) {
                shown.add(placed);
                shared.add(placed.line(), placed.binary());
            }
        }
        for (PlacedFunctions placed : shown) {
            boolean named = shared.has(placed.line());
            boolean stale = placed.freshness() != Freshness.FRESH;
            lenses.add(new Lens(placed.line(), title(placed, view) + ending(placed.binary(), named, stale)));
            Cost cost = placed.cost();
            if (cost != null && placed.hasSites()) {
                boolean isOnlyEdited = stale && !Doubt.words(cost.doubts()).contains(Doubt.Kind.STALE.word());
                lenses.add(new Lens(
                        placed.line(),
                        TraceText.summary(cost)
                                + ending(placed.binary(), named, isOnlyEdited)
                                + Doubt.ending(cost.doubts())));
            }
        }
        addProbes(view.probes(), lenses);
        lenses.sort((first, second) -> Integer.compare(first.line(), second.line()));
        return lenses;
    }

    private static String title(PlacedFunctions placed, FileView view) {
        MechanismWording wording = MechanismWording.of(placed.compiled().mechanism());
        if (!placed.hasSites()) {
            return wording.name() + ": " + wording.noSites() + DOT
                    + Reason.of(placed, view.language()).summary();
        }
        List<Present> functions = new ArrayList<>();
        for (CompiledFunction<Present> function : placed.compiled().instrumented()) {
            functions.add(function.instrumentation());
        }
        int without = placed.toExplain().size();
        return (functions.size() > 1 ? wording.name() + " ×" + functions.size() : wording.label(functions.get(0)))
                + DOT
                + wording.counts(functions)
                + (without > 0 ? DOT + functions.size() + " of " + (functions.size() + without) + " instances" : "");
    }

    private static void addProbes(List<PlacedProbe> probes, List<Lens> lenses) {
        SharedLines shared = new SharedLines();
        for (PlacedProbe probe : probes) {
            shared.add(probe.line(), probe.binary());
        }
        for (PlacedProbe probe : probes) {
            lenses.add(new Lens(
                    probe.line(),
                    "probe " + Escapes.plain(Escapes.clipped(probe.fullName(), MAX_PROBE_NAME)) + DOT
                            + siteCounts(probe)
                            + ending(probe.binary(), shared.has(probe.line()), probe.freshness() != Freshness.FRESH)));
        }
    }

    static String siteCounts(PlacedProbe probe) {
        int tests = 0;
        for (ProbeSite site : probe.sites()) {
            tests += site.kind() == ProbeSite.Kind.IS_ENABLED ? 1 : 0;
        }
        int sites = probe.sites().size() - tests;
        return (sites > 0 ? Words.count(sites, "site") : "")
                + (sites > 0 && tests > 0 ? DOT : "")
                + (tests > 0 ? tests + " is-enabled" : "");
    }

    static String ending(BinaryInfo binary, boolean named, boolean stale) {
        return (named ? DOT + "in " + Escapes.plain(binary.name()) : "") + (stale ? DOT + "stale" : "");
    }

    /** The lines on which several binaries have a lens, so that each lens must name its own. */
    private static final class SharedLines {
        private final Map<Integer, Path> firstBinaries = new HashMap<>();
        private final BitSet shared = new BitSet();

        void add(int line, BinaryInfo binary) {
            Path first = firstBinaries.putIfAbsent(line, binary.path());
            if (first != null && !first.equals(binary.path())) {
                shared.set(line);
            }
        }

        boolean has(int line) {
            return shared.get(line);
        }
    }
}
