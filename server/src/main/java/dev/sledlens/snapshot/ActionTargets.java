package dev.sledlens.snapshot;

import dev.sledlens.functions.FunctionNames;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.view.ActionTarget;
import dev.sledlens.view.FileView;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.xray.XRayFunctions;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the function that a code action on a line is about. */
final class ActionTargets {
    private ActionTargets() {}

    static @Nullable ActionTarget at(Snapshot snapshot, FileView view, int line) {
        // The actions write XRay's attributes and lists.
        if (snapshot.binaries().stream().noneMatch(binary -> binary.program().hasSleds())) {
            return null;
        }
        PlacedFunctions placed = innermost(view, line);
        SourceOutline.Function written = view.outline().functionAt(line);
        if (written != null && (placed == null || (placed.line() < written.line() && placed.line() != line))) {
            return new ActionTarget(written.line(), written.name(), null, List.of());
        }
        if (placed == null) {
            return null;
        }
        LineFunctions compiled = placed.compiled();
        FunctionNames names = snapshot.binary(placed.binary())
                .build()
                .catalog(compiled.mechanism())
                .names();
        List<String> linkageNames = Stream.concat(compiled.instrumented().stream(), compiled.uninstrumented().stream())
                .limit(ActionTarget.MAX_INSTANCES)
                .flatMap(function -> names.variantsOf(function).stream())
                .toList();
        return new ActionTarget(placed.line(), placed.baseName(), placed, linkageNames);
    }

    private static @Nullable PlacedFunctions innermost(FileView view, int line) {
        PlacedFunctions found = null;
        for (PlacedFunctions placed : view.functions()) {
            if (!placed.compiled().mechanism().equals(XRayFunctions.NAME)) {
                continue;
            }
            if (placed.line() == line) {
                return placed;
            }
            SourceOutline.Extent extent = view.outline().extent(placed.line(), placed.baseName());
            if (extent.firstLine() <= line && line <= extent.lastLine()) {
                found = placed;
            }
        }
        return found;
    }
}
