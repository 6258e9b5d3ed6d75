package dev.sledlens.trace;

import org.jspecify.annotations.Nullable;

/**
 * A duration event of a Chrome trace. Times are in nanoseconds.
 *
 * @param thread the process in the high half, and the thread in the low
 * @param end the same as {@code time} for an event that is only one end of a call
 * @param order its place in the file
 * @param function {@link #UNNAMED} for an end that does not say what it ends
 */
record ChromeEvent(Phase phase, long thread, long time, long end, long order, int function, @Nullable Long argument)
        implements Comparable<ChromeEvent> {
    static final int UNNAMED = 0;

    enum Phase {
        BEGIN,
        END,
        COMPLETE
    }

    ChromeEvent lasting(Phase newPhase, long until) {
        return new ChromeEvent(newPhase, thread, time, until, order, function, argument);
    }

    /** Thread by thread in the order of time, a caller before the callee that begins with it. */
    @Override
    public int compareTo(ChromeEvent other) {
        if (thread != other.thread) {
            return Long.compare(thread, other.thread);
        }
        if (time != other.time) {
            return Long.compare(time, other.time);
        }
        return end != other.end ? Long.compare(other.end, end) : Long.compare(order, other.order);
    }
}
