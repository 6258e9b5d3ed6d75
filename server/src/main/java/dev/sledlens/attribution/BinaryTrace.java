package dev.sledlens.attribution;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.IntHashSet;
import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.builds.Build;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.TracingOverhead;
import dev.sledlens.view.Cost;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What a trace says of the functions of one binary. A function is its index in the binary's table. */
public final class BinaryTrace {
    static final int[] NO_IDS = {};

    static final Doubt REBUILT = new Doubt(
            Doubt.Kind.STALE,
            "these numbers are from before the last rebuild, and followed their function by name",
            "run the program again");

    private final TraceFile file;
    private final Build build;
    private final @Nullable Integer object;
    private final IntFunction<int[]> ownIds;
    private final List<Doubt> doubts;
    private final List<PartialDoubt> partialDoubts;
    private final Map<Integer, int[]> namesakesById;
    private final Lazy<TracingOverhead> overhead = new Lazy<>();

    /**
     * @param object the binary's number in the log, if it has one
     * @param ownIds the IDs that a function has, or would have, in the profile
     * @param doubts those that hold for all its functions
     * @param namesakesById for a name that fits several functions, those of this binary, and -1 for any of another
     */
    BinaryTrace(
            TraceFile file,
            Build build,
            @Nullable Integer object,
            IntFunction<int[]> ownIds,
            List<Doubt> doubts,
            List<PartialDoubt> partialDoubts,
            Map<Integer, int[]> namesakesById) {
        this.file = file;
        this.build = build;
        this.object = object;
        this.ownIds = ownIds;
        this.doubts = doubts;
        this.partialDoubts = partialDoubts;
        this.namesakesById = namesakesById;
    }

    /** For a library that the log has no calls of, and so no number for. */
    static BinaryTrace uncalled(TraceFile file, Build build) {
        return new BinaryTrace(file, build, null, function -> NO_IDS, List.of(), List.of(), Map.of());
    }

    /** For the build that wrote the log. */
    static BinaryTrace byId(
            TraceFile file, Build build, int object, List<Doubt> doubts, List<PartialDoubt> partialDoubts) {
        InstrumentedFunctions table = build.program().table();
        return new BinaryTrace(
                file,
                build,
                object,
                function -> new int[] {new PackedId(object, table.id(function)).value()},
                doubts,
                partialDoubts,
                Map.of());
    }

    /** For a later reading of the same log, and the build that follows. Null if their functions cannot be matched. */
    @Nullable
    BinaryTrace carriedTo(TraceFile longer, Build next) {
        if (next.isSameCodeAs(build)) {
            return new BinaryTrace(longer, next, object, ownIds, doubts, partialDoubts, namesakesById);
        }
        BuildChanges changes = next.changes();
        if (changes == null) {
            return null;
        }
        // An array, so that no chain of earlier builds is kept alive.
        int[][] ids = new int[next.program().table().functionCount()][];
        Arrays.setAll(
                ids, function -> changes.oldFunction(function) < 0 ? NO_IDS : ownIds(changes.oldFunction(function)));
        List<Doubt> all = new ArrayList<>(doubts);
        if (!all.contains(REBUILT)) {
            all.add(REBUILT);
        }
        return new BinaryTrace(longer, next, object, function -> ids[function], all, partialDoubts, Map.of());
    }

    Build build() {
        return build;
    }

    /** The binary's number in the log, if it has one. */
    public @Nullable Integer object() {
        return object;
    }

    boolean isStale() {
        return doubts.stream().anyMatch(doubt -> doubt.kind() == Doubt.Kind.STALE);
    }

    /** Whether the name of this ID fits several functions. */
    boolean isAmbiguous(int id) {
        return namesakesById.containsKey(id);
    }

    int[] ownIds(int function) {
        return ownIds.apply(function);
    }

    /** The IDs under which the profile has some functions' calls. */
    public int[] ids(int... functions) {
        InstrumentedFunctions table = build.program().table();
        // Functions that the linker folded share their code, and the log has it under any of their IDs.
        IntArrayList ids = new IntArrayList();
        IntHashSet seen = new IntHashSet();
        for (int function : functions) {
            for (int folded : table.functionsAt(table.functionAddress(function))) {
                for (int id : ownIds(folded)) {
                    if (seen.add(id)) {
                        ids.add(id);
                    }
                }
            }
        }
        return ids.toArray();
    }

    /** The calls of some functions together; null if the trace has no record of any. */
    public @Nullable FunctionProfile calls(int... functions) {
        return profile().merged(ids(functions));
    }

    /** Those that no other function's {@code ownCalls} has too. */
    public @Nullable FunctionProfile ownCalls(int function) {
        int[] ids = ownIds(function);
        if (ids.length == 1 && profile().function(ids[0]) == null) {
            return null;
        }
        return profile()
                .merged(Arrays.stream(ids)
                        .filter(id -> namesakesById.getOrDefault(id, new int[] {function})[0] == function)
                        .toArray());
    }

    /** That of some functions together. */
    public Cost cost(int... functions) {
        return costOf(calls(functions), functions);
    }

    /** That of {@link #ownCalls}. */
    public Cost ownCost(int function) {
        return costOf(ownCalls(function), function);
    }

    private Cost costOf(@Nullable FunctionProfile calls, int... functions) {
        CallStats stats = calls == null ? null : calls.stats();
        boolean tooShort = stats != null
                && overhead.get(() -> new TracingOverhead(profile())).isShortAndFrequent(stats);
        return new Cost(
                stats, stats == null ? 0 : profile().shareOf(stats.self()), doubts(functions), object, tooShort, null);
    }

    public Profile profile() {
        return file.profile();
    }

    /** Why the numbers of some functions together may be wrong, or why they may have been called without a record. */
    public List<Doubt> doubts(int... functions) {
        int[] ids = ids(functions);
        List<Doubt> all = new ArrayList<>(doubts);
        for (int id : ids) {
            int[] namesakes = namesakesById.getOrDefault(id, NO_IDS);
            if (namesakes.length > 0
                    && Arrays.stream(namesakes)
                            .anyMatch(other -> IntStream.of(functions).noneMatch(own -> own == other))) {
                all.add(new Doubt(
                        Doubt.Kind.UNVERIFIED,
                        "the trace has only names, and " + namesakes.length
                                + " functions have this one, so these are the numbers of any or all of them",
                        "record linkage names, as with uftrace's --demangle=no, or rename the function"));
                break;
            }
        }
        all.addAll(file.doubtsOf(ids));
        PartialDoubt.on(partialDoubts, ids)
                .filter(doubt -> !all.contains(doubt))
                .forEach(all::add);
        return all;
    }
}
