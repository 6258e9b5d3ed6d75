package dev.sledlens.snapshot;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.TracedFunction;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.comparison.Comparison;
import dev.sledlens.view.FunctionDelta;
import dev.sledlens.view.LocatedDelta;
import dev.sledlens.view.Location;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions that differ from the baseline, each with its place. */
final class LargestChanges {
    private LargestChanges() {}

    static List<LocatedDelta> of(Snapshot snapshot, int limit, Locations locations) {
        Comparison comparison = snapshot.comparison();
        LoadedTrace trace = snapshot.trace();
        if (comparison == null || trace == null) {
            return List.of();
        }
        return comparison.deltas().stream()
                .filter(delta -> delta.verdict() != FunctionDelta.Verdict.SAME)
                .limit(limit)
                .map(delta -> new LocatedDelta(delta, locate(delta, trace, locations)))
                .toList();
    }

    private static @Nullable Location locate(FunctionDelta delta, LoadedTrace trace, Locations locations) {
        FunctionDelta.Side now = delta.now();
        TracedFunction function = now == null ? null : trace.function(now.id());
        LoadedBinary binary = function == null ? null : function.binary();
        return function == null || binary == null
                ? null
                : locations
                        .found(binary, new int[] {function.index()}, index -> null)
                        .get(0)
                        .location();
    }
}
