package dev.sledlens.functions;

import dev.sledlens.bytes.Progress;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.SiteLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What one mechanism's catalog has from one source file. */
public final class FileFunctions {
    private final List<LineFunctions> lines;
    private final OpenBinary files;
    private final DebugInfo debug;
    private final Map<CompiledFunction<Present>, List<SiteLine>> siteLines =
            Collections.synchronizedMap(new IdentityHashMap<>());

    FileFunctions(List<LineFunctions> lines, OpenBinary files, DebugInfo debug) {
        this.lines = List.copyOf(lines);
        this.files = files;
        this.debug = debug;
    }

    /** In line order. */
    public List<LineFunctions> lines() {
        return lines;
    }

    /** The sites of some of these functions, a list for each. It reads a unit's line table once, for all that it has here. */
    public List<List<SiteLine>> sitesOf(List<CompiledFunction<Present>> functions, Progress progress) {
        Set<Integer> units = new HashSet<>();
        for (CompiledFunction<Present> function : functions) {
            if (!siteLines.containsKey(function)) {
                units.add(unitOf(function));
            }
        }
        if (!units.isEmpty()) {
            locate(units, progress);
        }
        List<List<SiteLine>> sites = new ArrayList<>();
        functions.forEach(function -> sites.add(siteLines.getOrDefault(function, List.of())));
        return sites;
    }

    private void locate(Set<Integer> units, Progress progress) {
        List<CompiledFunction<Present>> all = new ArrayList<>();
        lines.forEach(line -> all.addAll(line.instrumented()));
        all.removeIf(function -> !units.contains(unitOf(function)));
        List<List<SiteLine>> sites = SiteLines.of(all, files, debug, progress);
        for (int i = 0; i < all.size(); i++) {
            siteLines.put(all.get(i), sites.get(i));
        }
    }

    private static int unitOf(CompiledFunction<Present> function) {
        DebugReference entry = function.debugReference();
        return entry == null ? -1 : entry.unit();
    }

    /** Roughly, in bytes. */
    long memory() {
        long bytes = 0;
        for (LineFunctions line : lines) {
            bytes += 200
                    + 600L * (line.instrumented().size() + line.uninstrumented().size());
        }
        return bytes;
    }
}
