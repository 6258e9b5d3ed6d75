package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.cursors.ObjectCursor;
import java.util.Arrays;
import java.util.function.Consumer;

/** One thread's tallies, by function. */
final class ThreadTallies {
    private final IntObjectHashMap<ThreadTally> byFunction = new IntObjectHashMap<>();

    /** By the low bits of the ID, which mostly differ. Every call needs its tally, and hashing is slower. */
    private ThreadTally[] recent = {ThreadTally.NONE};

    ThreadTally of(int function) {
        ThreadTally tally = recent[function & (recent.length - 1)];
        return tally.function == function ? tally : lookUp(function);
    }

    boolean isOpen(int function) {
        return byFunction.getOrDefault(function, ThreadTally.NONE).open > 0;
    }

    int size() {
        return byFunction.size();
    }

    void forEach(Consumer<ThreadTally> action) {
        for (ObjectCursor<ThreadTally> tally : byFunction.values()) {
            action.accept(tally.value);
        }
    }

    private ThreadTally lookUp(int function) {
        ThreadTally tally = byFunction.get(function);
        if (tally == null) {
            tally = new ThreadTally(function);
            byFunction.put(function, tally);
            if (recent.length < 2 * size()) {
                recent = new ThreadTally[2 * recent.length];
                Arrays.fill(recent, ThreadTally.NONE);
            }
        }
        recent[function & (recent.length - 1)] = tally;
        return tally;
    }
}
