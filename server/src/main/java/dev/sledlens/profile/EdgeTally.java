package dev.sledlens.profile;

import org.jspecify.annotations.Nullable;

/** What is counted of the calls from one function to another. */
final class EdgeTally {
    /** The caller of an outermost call. */
    static final int NO_CALLER = 0;

    final int caller;
    final FunctionTally callee;
    long calls;
    long totalTicks;
    private @Nullable StackNode standIn;

    EdgeTally(int caller, FunctionTally callee) {
        this.caller = caller;
        this.callee = callee;
    }

    StackNode standIn() {
        if (standIn == null) {
            standIn = new StackNode(null, StackNode.STAND_IN, this);
        }
        return standIn;
    }

    static long key(int caller, int callee) {
        return (long) caller << 32 | Integer.toUnsignedLong(callee);
    }
}
