package dev.sledlens.overlay;

import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallStats;
import dev.sledlens.program.FunctionName;
import dev.sledlens.workspace.BinaryTrace;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The traced functions by total time. */
public final class Hottest {
    private record Traced(LoadedBinary binary, int function, CallStats calls, boolean stale) {}

    private Hottest() {}

    public static List<Item> of(Snapshot snapshot, int limit, Locations locations) {
        List<Traced> all = new ArrayList<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            BinaryTrace trace = snapshot.traceOf(binary);
            for (int function = 0;
                    trace != null && function < binary.program().table().functionCount();
                    function++) {
                CallStats calls = trace.ownCalls(function);
                if (calls != null) {
                    all.add(new Traced(binary, function, calls, trace.age() != BinaryTrace.Age.CURRENT));
                }
            }
        }
        all.sort(Comparator.comparingDouble(traced -> -traced.calls.sum()));
        List<Traced> hottest = all.subList(0, Math.min(limit, all.size()));
        for (LoadedBinary binary : snapshot.binaries()) {
            int[] functions = hottest.stream()
                    .filter(traced -> traced.binary.build() == binary.build())
                    .mapToInt(traced -> traced.function)
                    .toArray();
            binary.program().sources().findPlaces(functions, Progress.NONE);
        }
        return hottest.stream()
                .map(traced -> item(traced, snapshot.binaries().size() > 1, locations))
                .toList();
    }

    private static Item item(Traced traced, boolean severalBinaries, Locations locations) {
        FunctionName name = traced.binary.program().names().of(traced.function);
        return new Item(
                Lenses.id(traced.binary.program(), traced.function) + " " + name.orUnnamed(),
                TraceText.summary(traced.calls) + Lenses.ending(traced.binary, severalBinaries, traced.stale),
                locations.ofFunction(traced.binary, traced.function),
                Details.copies(traced.binary, traced.function, name),
                List.of());
    }
}
