package dev.sledlens.builddiff;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.functions.FunctionNameIndex;
import dev.sledlens.model.FunctionChange;
import dev.sledlens.sourcemap.PathParts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The functions that gained or lost sites or changed ID from one build to the next. It keeps little of the earlier. */
public final class BuildChanges implements Iterable<FunctionChange> {
    private final FunctionNameIndex after;
    private final int[] oldFunctions;
    private final int[] oldIds;
    private final List<FunctionChange> lost = new ArrayList<>();
    private final IntArrayList gained = new IntArrayList();
    private final IntArrayList renumbered = new IntArrayList();

    public BuildChanges(FunctionNameIndex before, FunctionNameIndex after) {
        this.after = after;
        oldFunctions = FunctionMatcher.between(before, after);
        oldIds = new int[oldFunctions.length];
        BitSet kept = new BitSet();
        for (int function = 0; function < oldFunctions.length; function++) {
            int old = oldFunctions[function];
            if (old == FunctionMatcher.NONE) {
                gained.add(function);
                continue;
            }
            kept.set(old);
            oldIds[function] = before.id(old);
            if (oldIds[function] != after.id(function)) {
                renumbered.add(function);
            }
        }
        for (int old = kept.nextClearBit(0); old < before.size(); old = kept.nextClearBit(old + 1)) {
            lost.add(change(before, old, before.id(old), FunctionChange.NO_ID));
        }
    }

    public FunctionChange.Counts counts() {
        return new FunctionChange.Counts(gained.size(), lost.size(), renumbered.size());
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
                .mapToObj(function -> change(after, function, oldIds[function], after.id(function)));
        return Stream.concat(lost.stream(), present).iterator();
    }

    private static FunctionChange change(FunctionNameIndex build, int function, int oldId, int newId) {
        String file = build.file(function);
        return new FunctionChange(
                build.functionName(function), file == null ? null : PathParts.normalize(file), oldId, newId);
    }
}
