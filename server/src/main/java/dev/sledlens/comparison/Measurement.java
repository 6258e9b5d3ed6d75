package dev.sledlens.comparison;

import dev.sledlens.attribution.NamedRun;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;

/**
 * A function's self time in one run, and how much of it may be owed to a busy machine.
 *
 * @param waitingShare the part of the run's time in which its threads waited for a processor
 */
record Measurement(FunctionProfile function, double waitingShare, double runSeconds) {
    /** Waiting comes in the scheduler's time slices, so a function may get a few more than its share. */
    private static final double UNLUCKY_WAIT = 0.02;

    /** Keeps some of the time even where the run is said to have waited throughout. */
    private static final double MAX_WAITING_SHARE = 0.99;

    static Measurement of(FunctionProfile function, NamedRun run) {
        return new Measurement(
                function,
                Math.min(run.waitingShare(), MAX_WAITING_SHARE),
                run.profile().tracedSeconds());
    }

    CallStats stats() {
        return function.stats();
    }

    Distribution selfPerCall() {
        return stats().selfDurations();
    }

    double calls() {
        return (double) Math.max(stats().count() + stats().unfinished(), 1);
    }

    double calleeCallsPerCall() {
        return (double) function.callees().stream()
                        .mapToLong(RelatedCalls::calls)
                        .sum()
                / calls();
    }

    double mean() {
        return stats().self() / calls();
    }

    /** Some of the run's time without its share of the waiting. */
    double likely(double seconds) {
        return seconds * (1 - waitingShare);
    }

    /** Some of the run's time without as much of the waiting as it may have had. */
    double atLeast(double seconds) {
        return Math.max(seconds - Math.min(waitingShare * runSeconds, waitingShare * seconds + UNLUCKY_WAIT), 0);
    }
}
