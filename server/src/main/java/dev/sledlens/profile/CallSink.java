package dev.sledlens.profile;

/** Receives the records of a log. Those of one thread come in the order in which they happened. */
public interface CallSink {
    /** Gives the unit of all times. It comes before any record. */
    void clock(double ticksPerSecond);

    /** Says whose records follow. */
    void thread(int processId, int threadId);

    void enter(int function, long time);

    void exit(int function, long time);

    /** A record that is no part of a call, such as XRay's custom event. */
    void event();

    /** Records of this thread are missing here, so a later exit may not belong to an open entry. */
    void gap();
}
