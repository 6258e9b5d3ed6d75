package dev.sledlens.profile;

/** What is counted of one function on one thread. */
final class ThreadTally {
    static final int NO_OWNER = -1;
    static final ThreadTally NONE = new ThreadTally(NO_OWNER);

    /** The number of the thread's stack. */
    int owner;

    long calls;
    long totalTicks;

    /** How often the function is on the stack. */
    int open;

    /** The caller of the lowest of those frames. */
    int outermostCaller;

    ThreadTally(int owner) {
        this.owner = owner;
    }
}
