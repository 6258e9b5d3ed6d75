package dev.sledlens.profile;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The calls on one thread, of one function or of all. Their total counts time once under recursion. */
public record ThreadCalls(int process, int thread, long calls, double totalSeconds) {
    /** In a function's list, stands for the threads that came after the bound on memory was reached. */
    public static final int OTHERS = -1;

    private static final Comparator<ThreadCalls> MOST_TIME_FIRST =
            Comparator.comparingDouble(ThreadCalls::totalSeconds).reversed().thenComparingInt(ThreadCalls::thread);

    /** One for each thread, the one with the most time first. */
    static List<ThreadCalls> summed(Collection<ThreadCalls> parts) {
        Map<Long, ThreadCalls> byThread = new HashMap<>();
        parts.forEach(part -> byThread.merge(key(part.process, part.thread), part, ThreadCalls::plus));
        List<ThreadCalls> sums = new ArrayList<>(byThread.values());
        sums.sort(MOST_TIME_FIRST);
        return List.copyOf(sums);
    }

    /** One number for a thread. A thread ID alone may be used by two processes. */
    public static long key(int process, int thread) {
        return (long) process << 32 | Integer.toUnsignedLong(thread);
    }

    private ThreadCalls plus(ThreadCalls other) {
        return new ThreadCalls(process, thread, calls + other.calls, totalSeconds + other.totalSeconds);
    }
}
