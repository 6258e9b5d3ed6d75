package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.functions.FileFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.SiteLine;
import dev.sledlens.view.FileView;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Puts the exit, tail and event sites of a view's functions on their present lines. */
final class InnerSites {
    private InnerSites() {}

    /** Of the binaries that have hints turned on. */
    static List<PlacedSite> in(
            FileView view, Snapshot snapshot, Function<PlacedFunctions, FileFunctions> fileOf, Progress progress) {
        Set<Path> hinted = new HashSet<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            if (binary.settings().inlayHints()) {
                hinted.add(binary.info().path());
            }
        }
        Map<FileFunctions, List<PlacedFunctions>> byFile = new LinkedHashMap<>();
        for (PlacedFunctions placed : view.functions()) {
            if (hinted.contains(placed.binary().path())) {
                byFile.computeIfAbsent(fileOf.apply(placed), unused -> new ArrayList<>())
                        .add(placed);
            }
        }
        List<PlacedSite> sites = new ArrayList<>();
        byFile.forEach((file, lines) -> {
            // Asked for together, so that their units are read on all cores.
            List<CompiledFunction<Present>> functions = new ArrayList<>();
            lines.forEach(placed -> functions.addAll(placed.compiled().instrumented()));
            Iterator<List<SiteLine>> located = file.sitesOf(functions, progress).iterator();
            for (PlacedFunctions placed : lines) {
                placed.compiled().instrumented().forEach(function -> add(located.next(), placed, sites));
            }
        });
        sites.removeIf(site -> site.line() < 0 || site.line() >= view.text().lineCount());
        return sites;
    }

    private static void add(List<SiteLine> ofFunction, PlacedFunctions placed, List<PlacedSite> sites) {
        for (SiteLine site : ofFunction) {
            if (!site.kind().isEntry()) {
                sites.add(new PlacedSite(
                        placed.binary(), placed.compiled().mechanism(), site.kind(), placed.lineOf(site)));
            }
        }
    }
}
