package dev.sledlens.snapshot;

import dev.sledlens.attribution.BinaryTrace;
import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Ranking;
import dev.sledlens.view.FoundFunction;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Ranks the traced functions of all binaries. */
final class HottestFunctions {
    private record Traced(LoadedBinary binary, int function, double figure) {}

    private HottestFunctions() {}

    static List<FoundFunction> of(Snapshot snapshot, Ranking ranking, int limit, Locations locations) {
        List<Traced> all = new ArrayList<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            BinaryTrace trace = snapshot.traceOf(binary);
            for (int function = 0;
                    trace != null && function < binary.program().table().functionCount();
                    function++) {
                FunctionProfile calls = trace.ownCalls(function);
                if (calls != null) {
                    all.add(new Traced(binary, function, ranking.of(calls.stats())));
                }
            }
        }
        all.sort(Comparator.comparingDouble(traced -> -traced.figure()));
        List<Traced> hottest = all.subList(0, Math.min(limit, all.size()));

        // One call for each binary, so that its units are read on all cores.
        Map<Build, Iterator<FoundFunction>> found = new HashMap<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            BinaryTrace trace = snapshot.traceOf(binary);
            if (trace != null) {
                int[] functions = hottest.stream()
                        .filter(traced -> traced.binary().build() == binary.build())
                        .mapToInt(Traced::function)
                        .toArray();
                found.put(
                        binary.build(),
                        locations.found(binary, functions, trace::ownCost).iterator());
            }
        }
        return hottest.stream()
                .map(traced -> Objects.requireNonNull(found.get(traced.binary().build()))
                        .next())
                .toList();
    }
}
