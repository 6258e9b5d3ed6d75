package dev.sledlens.profile;

/** What is counted of one function on one thread. */
final class ThreadTally {
    /** Of no function, since none has the ID 0. */
    static final ThreadTally NONE = new ThreadTally(0);

    final int function;

    long calls;
    long totalTicks;

    /** How often the function is on the stack. */
    int open;

    /** The caller of the lowest of those frames. */
    int outermostCaller;

    /** Where {@link OpenCallees} has the innermost tally of this function as a callee, or -1. */
    int calleeIndex = -1;

    ThreadTally(int function) {
        this.function = function;
    }
}
