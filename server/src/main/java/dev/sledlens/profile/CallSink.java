package dev.sledlens.profile;

/** Receives the records of a log. Those of one thread come in the order in which they happened. */
public interface CallSink {
    /** A log with more different functions is refused. */
    int MAX_FUNCTIONS = 1 << 20;

    /** Gives the unit of all times. It comes before any record. */
    void clock(double ticksPerSecond);

    /** Names a function, in a format that has names and no IDs of its own. */
    void name(int function, String name);

    /** Says whose records follow. */
    void thread(int processId, int threadId);

    /** The function is never 0. */
    void enter(int function, long time);

    /** The logged first argument of the call that was just entered. */
    void argument(long value);

    /** A tail exit leaves the function by jumping to another. */
    void exit(int function, long time, boolean tail);

    /** A record that is no part of a call, such as XRay's custom event. */
    void event();

    /** Records of this thread are missing here, so a later exit may not belong to an open entry. */
    void gap();
}
