package dev.sledlens.profile;

import java.util.Collections;
import java.util.Set;

/**
 * What tracing cost in one run, and which functions are too short to be worth it. A call's time includes the writing of
 * one record, so the shortest of the often called functions shows what a record costs at most.
 */
public final class TracingOverhead {
    private static final int MIN_CALLS = 100;
    private static final double MIN_SHARE_OF_CALLS = 0.001;

    /** If even the shortest function takes longer, that is its own work, unless the log shows a floor. */
    private static final double USUAL_RECORD_SECONDS = 1e-6;

    /** A record takes system calls, which some virtual machines and sandboxes make this slow. */
    private static final double MAX_RECORD_SECONDS = 10e-6;

    /** Times within this factor are those of one floor. */
    private static final double FLOOR_SPREAD = 1.25;

    /** A mean of more times the median is not that of a busy machine. */
    private static final double MAX_DELAY = 3;

    /** With these, a function has fewer records than its calls and callees suggest. */
    private static final Set<Loss> LACK_RECORDS = Set.of(Loss.SKIPPED_EXIT, Loss.UNPAIRED_CALLEE, Loss.STACK_SWITCH);

    private static final double ALWAYS_TOO_SHORT_SECONDS = 1e-6;

    /** A mean so many times the limit shows rare slow calls, which are what a trace is for. */
    private static final int SLOW_TAIL = 10;

    /** A median within this factor of the shortest is all overhead. */
    private static final double NEARLY_EMPTY = 1.1;

    private final double recordSeconds;
    private final double meanRecordSeconds;
    private final double minCalls;

    public TracingOverhead(Profile profile) {
        CallStats shortest = null;
        long calls = 0;
        for (FunctionProfile function : profile.functions()) {
            CallStats stats = function.stats();
            calls += stats.count();
            if (stats.count() >= MIN_CALLS && (shortest == null || stats.median() < shortest.median())) {
                shortest = stats;
            }
        }
        recordSeconds = shortest == null
                ? USUAL_RECORD_SECONDS
                : Math.min(shortest.median(), isFloor(shortest, profile) ? MAX_RECORD_SECONDS : USUAL_RECORD_SECONDS);
        minCalls = Math.max(MIN_CALLS, MIN_SHARE_OF_CALLS * calls);
        meanRecordSeconds = meanOfShortest(profile);
    }

    /** Whether two functions take about so long from one record to the next, and none takes less. */
    private static boolean isFloor(CallStats shortest, Profile profile) {
        double seconds = shortest.median();
        if (seconds > MAX_RECORD_SECONDS) {
            return false;
        }
        // Of a caller only the mean is known, which a busy machine raises as it does that of the shortest.
        double most = FLOOR_SPREAD * Math.min(Math.max(shortest.durations().mean(), seconds), MAX_DELAY * seconds);
        int agreeing = 0;
        for (FunctionProfile function : profile.functions()) {
            CallStats stats = function.stats();
            long callees =
                    function.callees().stream().mapToLong(RelatedCalls::calls).sum();
            if (stats.count() + callees >= MIN_CALLS && Collections.disjoint(stats.losses(), LACK_RECORDS)) {
                double gap = callees == 0 ? stats.median() : stats.self() / (double) (stats.count() + callees);
                if (gap < seconds / FLOOR_SPREAD) {
                    return false;
                }
                agreeing += gap <= most ? 1 : 0;
            }
        }
        return agreeing >= 2;
    }

    /** What a typical record costs at most. */
    public double recordSeconds() {
        return recordSeconds;
    }

    /** What the two records of a call cost on average, with the rare ones that wait for the disk. */
    public double secondsPerCall() {
        return 2 * meanRecordSeconds;
    }

    private double meanOfShortest(Profile profile) {
        double seconds = 0;
        long calls = 0;
        for (FunctionProfile function : profile.functions()) {
            CallStats stats = function.stats();
            if (isShortAndFrequent(stats) && stats.median() <= NEARLY_EMPTY * recordSeconds) {
                seconds += stats.sum();
                calls += stats.count();
            }
        }
        return calls == 0 ? recordSeconds : seconds / calls;
    }

    /** The median up to which a function's own work is no more than the two records of its call. */
    public double limitSeconds() {
        return Math.max(ALWAYS_TOO_SHORT_SECONDS, 3 * recordSeconds);
    }

    public boolean isShort(CallStats calls) {
        return calls.count() > 0
                && calls.median() <= limitSeconds()
                && calls.durations().mean() <= SLOW_TAIL * limitSeconds();
    }

    public boolean isShortAndFrequent(CallStats calls) {
        return calls.count() >= minCalls && isShort(calls);
    }
}
