package dev.sledlens.program;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The functions that gained or lost sleds or changed ID from one build to the next. It keeps little of the earlier. */
public final class Changes {
    /** No function has this ID. */
    public static final int NO_ID = 0;

    /** {@code file} is given for a static function. */
    public record Change(FunctionName name, @Nullable String file, int oldId, int newId) {}

    private final Roster after;
    private final int[] oldFunctions;
    private final int[] oldIds;
    private final List<Change> lost = new ArrayList<>();
    private final IntArrayList gained = new IntArrayList();
    private final IntArrayList renumbered = new IntArrayList();

    public Changes(Roster before, Roster after) {
        this.after = after;
        oldFunctions = Matching.between(before, after);
        oldIds = new int[oldFunctions.length];
        BitSet kept = new BitSet();
        for (int function = 0; function < oldFunctions.length; function++) {
            int old = oldFunctions[function];
            if (old == Matching.NONE) {
                gained.add(function);
                continue;
            }
            kept.set(old);
            oldIds[function] = before.table.patchedId(old);
            if (oldIds[function] != after.table.patchedId(function)) {
                renumbered.add(function);
            }
        }
        for (int old = kept.nextClearBit(0); old < before.size(); old = kept.nextClearBit(old + 1)) {
            lost.add(new Change(before.functionName(old), before.file(old), before.table.patchedId(old), NO_ID));
        }
    }

    public int lostCount() {
        return lost.size();
    }

    public int gainedCount() {
        return gained.size();
    }

    public int renumberedCount() {
        return renumbered.size();
    }

    public boolean isEmpty() {
        return lostCount() + gainedCount() + renumberedCount() == 0;
    }

    /** The ID that a function of the later build had in the earlier, or {@link #NO_ID}. */
    public int oldId(int function) {
        return oldIds[function];
    }

    /** Its index in the earlier build's table, or -1. */
    public int oldFunction(int function) {
        return oldFunctions[function];
    }

    /** The lost functions, then the gained, then the renumbered. */
    public void forEach(Consumer<Change> action) {
        lost.forEach(action);
        for (IntArrayList functions : List.of(gained, renumbered)) {
            for (int i = 0; i < functions.size(); i++) {
                int function = functions.get(i);
                action.accept(new Change(
                        after.functionName(function),
                        after.file(function),
                        oldIds[function],
                        after.table.patchedId(function)));
            }
        }
    }
}
