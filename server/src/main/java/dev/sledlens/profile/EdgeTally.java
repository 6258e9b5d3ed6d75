package dev.sledlens.profile;

/** What is counted of the calls from one function to another. */
final class EdgeTally {
    /** The caller of an outermost call. */
    static final int NO_CALLER = 0;

    final int caller;
    final FunctionTally callee;
    long calls;
    long totalTicks;

    EdgeTally(int caller, FunctionTally callee) {
        this.caller = caller;
        this.callee = callee;
    }

    static long key(int caller, int callee) {
        return (long) caller << 32 | Integer.toUnsignedLong(callee);
    }
}
