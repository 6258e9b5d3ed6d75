package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.Doubt;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.source.Language;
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
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The titles of a file's lenses. */
public final class Lenses {
    private static final int MAX_PROBE_NAME = 120;
    private static final int MAX_TRACED = 2;

    private Lenses() {}

    /** In line order. */
    public static List<Lens> of(FileView view) {
        Map<Integer, Map<Path, List<PlacedFunctions>>> byLine = new LinkedHashMap<>();
        for (PlacedFunctions placed : view.functions()) {
            if (view.hasLens(placed)) {
                byLine.computeIfAbsent(placed.line(), line -> new LinkedHashMap<>())
                        .computeIfAbsent(placed.binary().path(), binary -> new ArrayList<>(1))
                        .add(placed);
            }
        }
        List<Lens> lenses = new ArrayList<>();
        byLine.forEach((line, byBinary) -> {
            for (String title : functionTitles(byBinary.values(), view.text().line(line), view.language())) {
                lenses.add(new Lens(line, title, false));
            }
        });
        addProbes(view.probes(), lenses);
        lenses.sort((first, second) -> Integer.compare(first.line(), second.line()));
        return lenses;
    }

    /** A traced binary keeps a lens of its own, with its cost beside it. Each has an entry for each of its mechanisms. */
    private static List<String> functionTitles(
            Collection<List<PlacedFunctions>> binaries, String written, Language language) {
        boolean named = binaries.size() > 1;
        List<String> titles = new ArrayList<>();
        List<SharedLens.Draft> untraced = new ArrayList<>();
        int traced = 0;
        for (List<PlacedFunctions> mechanisms : binaries) {
            // One with a cost comes first.
            PlacedFunctions placed = mechanisms.get(0);
            boolean stale = placed.freshness() != Freshness.FRESH;
            String title = FunctionTitle.of(mechanisms, written, language, true);
            Cost cost = placed.cost();
            if (cost != null && placed.hasSites() && ++traced <= MAX_TRACED) {
                boolean isOnlyEdited = stale && !Doubt.words(cost.doubts()).contains(Doubt.Kind.STALE.word());
                titles.add(title + ending(placed.binary(), named, stale));
                titles.add(TraceText.summary(cost)
                        + ending(placed.binary(), named, isOnlyEdited)
                        + Doubt.ending(cost.doubts()));
            } else {
                untraced.add(new SharedLens.Draft(
                        placed.binary(), title, () -> FunctionTitle.of(mechanisms, written, language, false), stale));
            }
        }
        titles.addAll(SharedLens.titles(untraced, named));
        return titles;
    }

    private static void addProbes(List<PlacedProbe> probes, List<Lens> lenses) {
        Map<Integer, Map<String, List<SharedLens.Draft>>> byLine = new LinkedHashMap<>();
        for (PlacedProbe probe : probes) {
            String title = noun(probe.sites().get(0)) + " "
                    + Escapes.plain(Escapes.clipped(probe.fullName(), MAX_PROBE_NAME)) + DOT + siteCounts(probe);
            byLine.computeIfAbsent(probe.line(), line -> new LinkedHashMap<>())
                    .computeIfAbsent(probe.fullName(), name -> new ArrayList<>(1))
                    .add(new SharedLens.Draft(
                            probe.binary(), title, () -> title, probe.freshness() != Freshness.FRESH));
        }
        byLine.forEach((line, byName) -> {
            boolean named = byName.values().stream()
                            .flatMap(List::stream)
                            .map(draft -> draft.binary().path())
                            .distinct()
                            .count()
                    > 1;
            for (List<SharedLens.Draft> drafts : byName.values()) {
                SharedLens.titles(drafts, named).forEach(title -> lenses.add(new Lens(line, title, true)));
            }
        });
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
        return (named ? SharedLens.in(List.of(binary)) : "") + (stale ? DOT + "stale" : "");
    }
}
