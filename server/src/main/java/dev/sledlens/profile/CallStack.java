package dev.sledlens.profile;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** The open calls of one thread. */
final class CallStack {
    static final int MAX_DEPTH = 1 << 20;

    private CallStats[] functions = new CallStats[4];
    private long[] entryTimes = new long[functions.length];
    private int depth;

    /**
     * How often each function stands among the lowest {@link #indexed} frames. It is filled only when an exit does not
     * match the top, and saves searching a deep stack for each such exit.
     */
    private final Map<CallStats, Integer> open = new HashMap<>();

    private int indexed;

    boolean isEmpty() {
        return depth == 0;
    }

    void enter(CallStats function, long time) {
        if (depth == functions.length) {
            makeRoom();
        }
        functions[depth] = function;
        entryTimes[depth++] = time;
    }

    /** Ends the innermost call of a function and, as {@code llvm-xray account -d} does, all that are open inside it. */
    @SuppressWarnings("ReferenceEquality") // A function has one CallStats.
    void exit(CallStats function, long time) {
        if (depth == 0 || (functions[depth - 1] != function && !holds(function))) {
            function.addUnpaired();
            return;
        }
        while (functions[depth - 1] != function) {
            CallStats skipped = functions[depth - 1];
            skipped.addEstimatedCall(pop(time));
        }
        function.addCall(pop(time));
    }

    /** The log has ended, or has a gap, inside these calls. */
    void abandon() {
        drop(0, depth);
    }

    private long pop(long time) {
        if (--depth < indexed) {
            indexed = depth;
            open.merge(functions[depth], -1, Integer::sum);
        }
        // The clocks of two cores can differ, so an exit may seem to come before its entry.
        return Math.abs(time - entryTimes[depth]) & Long.MAX_VALUE;
    }

    private boolean holds(CallStats function) {
        for (; indexed < depth; indexed++) {
            open.merge(functions[indexed], 1, Integer::sum);
        }
        return open.getOrDefault(function, 0) > 0;
    }

    private void makeRoom() {
        if (depth < MAX_DEPTH) {
            functions = Arrays.copyOf(functions, depth * 2);
            entryTimes = Arrays.copyOf(entryTimes, depth * 2);
        } else {
            // A loop that catches exceptions leaves a frame for each. Those that will still exit lie at the two ends.
            drop(depth / 4, depth - depth / 4);
        }
    }

    private void drop(int from, int to) {
        for (int frame = from; frame < to; frame++) {
            functions[frame].addUnpaired();
        }
        System.arraycopy(functions, to, functions, from, depth - to);
        System.arraycopy(entryTimes, to, entryTimes, from, depth - to);
        depth -= to - from;
        open.clear();
        indexed = 0;
    }
}
