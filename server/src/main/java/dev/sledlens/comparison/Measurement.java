package dev.sledlens.comparison;

import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;

/** A function's self time in one run, and how much of it may be owed to a busy machine. */
record Measurement(FunctionProfile function, RunWaiting waiting) {
    /** Load comes and goes, so a single call may wait longer than the run's average by this many times that average. */
    private static final double BURST = 2;

    /** A busy virtual machine is also held up by its host, for up to this part of the time that it waits. */
    private static final double UNCOUNTED = 0.05;

    double waitingShare() {
        return waiting.share;
    }

    double runSeconds() {
        return waiting.runSeconds;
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

    /** The part of a call's self time that went into its own record and those of its callees. */
    double recordSecondsPerCall() {
        return waiting.recordSeconds * (1 + calleeCallsPerCall());
    }

    double mean() {
        return stats().self() / calls();
    }

    /** The mean without the waiting that probably fell to the function. */
    double likelyMean() {
        return mean() - waiting.likelyIn(stats()) / calls();
    }

    /** The mean without as much waiting as can have fallen to the function. */
    double leastMean() {
        double stretches = calls() * (1 + calleeCallsPerCall());
        return Math.max(mean() - waiting.mostIn(stats(), 1 + BURST / Math.sqrt(stretches)) / calls(), 0);
    }

    /** The same without some of its slowest calls, and without the {@link #uncountedDelays}. */
    double leastMeanWithout(int outliers) {
        return Math.max(leastMean() - (outliers * selfPerCall().max() + uncountedDelays()) / calls(), 0);
    }

    /** The seconds that the run may have lost without Linux counting them as waiting. Any call may hold them. */
    double uncountedDelays() {
        return UNCOUNTED * waiting.share * waiting.runSeconds;
    }

    /** As {@link #likelyMean}, unless some calls are known not to have waited, and show what the others may have cost. */
    double undisturbedMean() {
        if (!RunWaiting.fitTimeSlice(stats())) {
            return likelyMean();
        }
        return RunWaiting.areSteady(stats()) ? fastest() : leastMean();
    }

    /** What the fastest call cost, if the function waited as little as it can have. */
    double fastest() {
        double most = mean() - waiting.leastIn(stats()) / calls();
        return NoiseFilter.hasSpread(stats()) ? Math.min(selfPerCall().min(), most) : most;
    }

    /** Some of the run's time without its share of the waiting. */
    double likely(double seconds) {
        return seconds * (1 - waiting.share);
    }

    /** Some of the run's time without as much of the waiting as it may have had. */
    double atLeast(double seconds) {
        return seconds - waiting.mostIn(seconds);
    }
}
