package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.Doubt;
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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The titles of a file's lenses. */
public final class Lenses {
    private static final int MAX_PROBE_NAME = 120;

    private Lenses() {}

    /** In line order. */
    public static List<Lens> of(FileView view) {
        List<Lens> lenses = new ArrayList<>();
        Map<String, List<PlacedFunctions>> byLineAndBinary = new LinkedHashMap<>();
        SharedLines shared = new SharedLines();
        for (PlacedFunctions placed : view.functions()) {
            if (view.hasLens(placed)) {
                byLineAndBinary
                        .computeIfAbsent(placed.line() + " " + placed.binary().path(), key -> new ArrayList<>(1))
                        .add(placed);
                shared.add(placed.line(), placed.binary());
            }
        }
        for (List<PlacedFunctions> mechanisms : byLineAndBinary.values()) {
            // One with a cost comes first.
            PlacedFunctions placed = mechanisms.get(0);
            boolean named = shared.has(placed.line());
            boolean stale = placed.freshness() != Freshness.FRESH;
            lenses.add(new Lens(
                    placed.line(),
                    FunctionTitle.of(mechanisms, view.language()) + ending(placed.binary(), named, stale)));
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

    private static void addProbes(List<PlacedProbe> probes, List<Lens> lenses) {
        SharedLines shared = new SharedLines();
        for (PlacedProbe probe : probes) {
            shared.add(probe.line(), probe.binary());
        }
        for (PlacedProbe probe : probes) {
            lenses.add(new Lens(
                    probe.line(),
                    noun(probe.sites().get(0)) + " " + Escapes.plain(Escapes.clipped(probe.fullName(), MAX_PROBE_NAME))
                            + DOT
                            + siteCounts(probe)
                            + ending(probe.binary(), shared.has(probe.line()), probe.freshness() != Freshness.FRESH)));
        }
    }

    static String noun(ProbeSite site) {
        return site.isTracepoint() ? "tracepoint" : "probe";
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
