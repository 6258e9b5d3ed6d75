package dev.sledlens.functions;

import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.SiteLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What one mechanism's catalog has from one source file. */
public final class FileFunctions {
    private final List<LineFunctions> lines;
    private final OpenBinary files;
    private final DebugInfo debug;
    private final Lazy<Map<CompiledFunction<Present>, List<SiteLine>>> siteLines = new Lazy<>();

    FileFunctions(List<LineFunctions> lines, OpenBinary files, DebugInfo debug) {
        this.lines = List.copyOf(lines);
        this.files = files;
        this.debug = debug;
    }

    /** In line order. */
    public List<LineFunctions> lines() {
        return lines;
    }

    /** The sites of one of these functions. The first call reads the line tables for all. */
    public List<SiteLine> sitesOf(CompiledFunction<Present> function, Progress progress) {
        return siteLines.get(() -> locateAll(progress)).getOrDefault(function, List.of());
    }

    private Map<CompiledFunction<Present>, List<SiteLine>> locateAll(Progress progress) {
        List<CompiledFunction<Present>> all = new ArrayList<>();
        lines.forEach(line -> all.addAll(line.instrumented()));
        List<List<SiteLine>> sites = SiteLines.of(all, files, debug, progress);
        IdentityHashMap<CompiledFunction<Present>, List<SiteLine>> byFunction = new IdentityHashMap<>();
        for (int i = 0; i < all.size(); i++) {
            byFunction.put(all.get(i), sites.get(i));
        }
        return byFunction;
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
