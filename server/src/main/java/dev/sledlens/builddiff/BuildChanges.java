package dev.sledlens.builddiff;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.model.FunctionChange;
import dev.sledlens.sourcemap.PathParts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The functions that gained or lost sites or changed ID from one build to the next. It keeps little of the earlier. */
public final class BuildChanges implements Iterable<FunctionChange> {
    private final FunctionNameIndex after;
    private final int[] oldFunctions;
    private final int[] oldIds;
    private final List<FunctionChange> lost = new ArrayList<>();
    private final IntArrayList gained;
    private final IntArrayList renumbered = new IntArrayList();

    public BuildChanges(FunctionNameIndex before, FunctionNameIndex after) {
        this.after = after;
        oldFunctions = FunctionMatcher.between(before, after);
        oldIds = new int[oldFunctions.length];
        BitSet kept = new BitSet();
        IntArrayList onlyAfter = new IntArrayList();
        for (int function = 0; function < oldFunctions.length; function++) {
            int old = oldFunctions[function];
            if (old == FunctionMatcher.NONE) {
                onlyAfter.add(function);
                continue;
            }
            kept.set(old);
            oldIds[function] = before.id(old);
            if (oldIds[function] != after.id(function)) {
                renumbered.add(function);
            }
        }
        IntArrayList onlyBefore = new IntArrayList();
        for (int old = kept.nextClearBit(0); old < before.size(); old = kept.nextClearBit(old + 1)) {
            onlyBefore.add(old);
        }
        gained = unmatched(onlyAfter, after, before);
        for (int old : unmatched(onlyBefore, before, after).toArray()) {
            lost.add(change(FunctionChange.Kind.LOST, before, old, before.id(old), FunctionChange.NO_ID));
        }
    }

    /** Compares two builds, given the names of each of their mechanisms. Where either has sleds, only those count. */
    public static List<BuildChanges> byMechanism(List<FunctionNameIndex> before, List<FunctionNameIndex> after) {
        Map<String, FunctionNameIndex> inEither = new LinkedHashMap<>();
        Stream.concat(before.stream(), after.stream())
                .filter(names -> names.size() > 0)
                .forEach(names -> inEither.putIfAbsent(names.mechanism(), names));
        if (inEither.values().stream().anyMatch(FunctionNameIndex::hasIds)) {
            inEither.values().removeIf(names -> !names.hasIds());
        }
        return (inEither.isEmpty() ? after.stream() : inEither.values().stream())
                .map(names -> new BuildChanges(sameMechanism(names, before), sameMechanism(names, after)))
                .toList();
    }

    private static FunctionNameIndex sameMechanism(FunctionNameIndex wanted, List<FunctionNameIndex> build) {
        return build.stream()
                .filter(names -> names.mechanism().equals(wanted.mechanism()))
                .findFirst()
                .orElseGet(wanted::withoutFunctions);
    }

    /** A clone with an ID of its own is a function of its own to a trace. */
    private static IntArrayList unmatched(IntArrayList functions, FunctionNameIndex build, FunctionNameIndex other) {
        return build.hasIds() ? functions : CloneFamilies.withoutRelatives(functions, build, other);
    }

    public FunctionChange.Counts counts() {
        return new FunctionChange.Counts(
                after.mechanism(), after.hasIds(), gained.size(), lost.size(), renumbered.size());
    }

    /** The ID that a function of the later build had in the earlier, or {@link FunctionChange#NO_ID}. */
    public int oldId(int function) {
        return oldIds[function];
    }

    /** Its index in the earlier build's table, or -1. */
    public int oldFunction(int function) {
        return oldFunctions[function];
    }

    /** The lost functions, then the gained, then the renumbered. */
    @Override
    public Iterator<FunctionChange> iterator() {
        Stream<FunctionChange> present = IntStream.concat(
                        Arrays.stream(gained.toArray()), Arrays.stream(renumbered.toArray()))
                .mapToObj(function -> change(
                        oldFunctions[function] == FunctionMatcher.NONE
                                ? FunctionChange.Kind.GAINED
                                : FunctionChange.Kind.RENUMBERED,
                        after,
                        function,
                        oldIds[function],
                        after.id(function)));
        return Stream.concat(lost.stream(), present).iterator();
    }

    private static FunctionChange change(
            FunctionChange.Kind kind, FunctionNameIndex build, int function, int oldId, int newId) {
        String file = build.file(function);
        return new FunctionChange(
                build.mechanism(),
                kind,
                build.functionName(function),
                file == null ? null : PathParts.normalize(file),
                oldId,
                newId);
    }
}
