package dev.sledlens.profile;

import java.util.Arrays;

/**
 * What each open call of one thread has spent in each of its callees so far, for the slowest calls. The tallies form a
 * stack like the calls themselves: a frame owns those from its {@link Frame#firstCallee} up to the next frame's.
 */
final class OpenCallees {
    /** The calls of one function from within one call. */
    record Callee(int function, long calls, long ticks) {}

    private static final class Tally {
        ThreadTally callee = ThreadTally.NONE;

        /** Where a lower frame has its tally of the same function. */
        int hiddenIndex;

        long calls;
        long ticks;
    }

    private Tally[] tallies = {};
    private int size;

    int size() {
        return size;
    }

    /** Adds a call that the innermost open call has made. */
    void add(Frame caller, ThreadTally callee, long ticks) {
        Tally tally = callee.calleeIndex >= caller.firstCallee ? tallies[callee.calleeIndex] : push(callee);
        tally.calls++;
        tally.ticks += ticks;
    }

    /** Those of the innermost open call. */
    Callee[] of(Frame top) {
        Callee[] callees = new Callee[size - top.firstCallee];
        for (int i = 0; i < callees.length; i++) {
            Tally tally = tallies[top.firstCallee + i];
            callees[i] = new Callee(tally.callee.function, tally.calls, tally.ticks);
        }
        return callees;
    }

    /** Drops those of the innermost open call, which ends. */
    void drop(Frame top) {
        while (size > top.firstCallee) {
            Tally tally = tallies[--size];
            tally.callee.calleeIndex = tally.hiddenIndex;
        }
    }

    private Tally push(ThreadTally callee) {
        if (size == tallies.length) {
            grow();
        }
        Tally tally = tallies[size];
        tally.callee = callee;
        tally.hiddenIndex = callee.calleeIndex;
        tally.calls = 0;
        tally.ticks = 0;
        callee.calleeIndex = size++;
        return tally;
    }

    private void grow() {
        tallies = Arrays.copyOf(tallies, 2 * size + 1);
        for (int i = size; i < tallies.length; i++) {
            tallies[i] = new Tally();
        }
    }
}
