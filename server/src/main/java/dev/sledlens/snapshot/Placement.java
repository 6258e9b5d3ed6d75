package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.ProbeLines;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.FunctionTracker;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.view.Freshness;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows what one binary has from a file from its base text to the present one. Any thread may use it. */
final class Placement {
    private static final int NOWHERE = -1;

    final CompiledFile compiled;

    private final Snapshot snapshot;
    private final LoadedBinary binary;
    private final Document document;
    private final FunctionTracker tracker;
    private final @Nullable HeaderEdits headerEdits;
    private final Lazy<List<PlacedProbe>> probes = new Lazy<>();

    /** {@code tracker} compares the base text with the document's. */
    Placement(
            Snapshot snapshot,
            CompiledFile compiled,
            Document document,
            FunctionTracker tracker,
            @Nullable HeaderEdits headerEdits) {
        this.headerEdits = headerEdits;
        this.snapshot = snapshot;
        this.compiled = compiled;
        this.document = document;
        this.tracker = tracker;
        binary = compiled.binary;
    }

    boolean isEdited() {
        return !tracker.isUnchanged();
    }

    boolean showsCompiledText() {
        return compiled.isCompiledText && !isEdited();
    }

    /** Leaves out those that are gone, and merges those of one mechanism that land on one line. */
    List<PlacedFunctions> functions(List<CompiledFile.Functions> wanted) {
        Map<String, Map<Integer, PlacedFunctions>> byMechanism = new LinkedHashMap<>();
        for (CompiledFile.Functions each : wanted) {
            PlacedFunctions placed = follow(each);
            if (placed != null) {
                byMechanism
                        .computeIfAbsent(each.compiled().mechanism(), unused -> new LinkedHashMap<>())
                        .merge(placed.line(), placed, this::merged);
            }
        }
        List<PlacedFunctions> all = new ArrayList<>();
        byMechanism.values().forEach(byLine -> all.addAll(byLine.values()));
        return all;
    }

    List<PlacedProbe> probes() {
        return probes.get(() -> compiled.probes.stream()
                .map(this::follow)
                .filter(placed ->
                        placed.line() >= 0 && placed.line() < document.text().lineCount())
                .toList());
    }

    /** Null if they are gone from the present text. */
    @Nullable
    PlacedFunctions follow(CompiledFile.Functions functions) {
        int line = functions.line();
        String name = functions.name();
        FunctionTracker.Tracked now = line == NOWHERE ? null : tracker.track(line, name);
        if (now == null) {
            return null;
        }
        boolean seen = compiled.isCompiledText;
        SourceOutline declaring = SourceOutline.of(seen ? compiled.base : document.text(), document.language());
        return new PlacedFunctions(
                binary.info(),
                now.line(),
                name,
                functions.compiled(),
                !now.edited() && headerEdits != null && headerEdits.affect(functions)
                        ? Freshness.HEADER_EDITED
                        : freshness(now.edited()),
                inside -> seen ? tracker.currentLine(inside - 1, line, name) : NOWHERE,
                // On demand, since only a function without sites needs its declaration parsed.
                () -> Attributes.declared(declaring, seen ? line : now.line(), name),
                snapshot.costOf(binary, functions.compiled().instrumented()));
    }

    private PlacedFunctions merged(PlacedFunctions first, PlacedFunctions second) {
        LineFunctions both = first.compiled().with(second.compiled());
        return new PlacedFunctions(
                binary.info(),
                first.line(),
                first.baseName(),
                both,
                first.freshness() == Freshness.FRESH ? second.freshness() : first.freshness(),
                first.lineNow(),
                first.declared(),
                snapshot.costOf(binary, both.instrumented()));
    }

    private PlacedProbe follow(CompiledFile.Probe probe) {
        int line = tracker.currentLine(probe.line());
        boolean edited = line == NOWHERE && probe.line() != NOWHERE;
        if (edited) {
            line = ProbeLines.find(probe.sites().get(0).name(), probe.line(), compiled.base, document.text());
        }
        return new PlacedProbe(binary.info(), line, probe.sites(), freshness(edited));
    }

    private Freshness freshness(boolean edited) {
        if (!compiled.isCompiledText) {
            return Freshness.FILE_DIFFERS;
        }
        return edited ? Freshness.EDITED : Freshness.FRESH;
    }
}
