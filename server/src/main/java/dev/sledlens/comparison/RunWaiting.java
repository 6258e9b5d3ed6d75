package dev.sledlens.comparison;

import dev.sledlens.attribution.NamedRun;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.TracingOverhead;

/**
 * Shares out among a run's functions the time that it waited for a processor, of which only the sum was measured. Where
 * a function's calls are short or steady, a wait shows as a slow call. The rest is hidden in the other functions.
 */
final class RunWaiting {
    /** Most calls that are shorter than this run without a wait, however busy the machine is. */
    private static final double SHORT_CALL = 0.001;

    /** Of several calls that fit into the scheduler's time slice, the fastest has not waited. */
    private static final double TIME_SLICE = 0.004;

    /** A call that is late by less has not lost the processor to other work. */
    private static final double SHORTEST_WAIT = 0.0003;

    /** Calls that sleep for one time agree within this. */
    private static final double JITTER = 50e-6;

    /** Calls that do the same work without a wait agree within this part. */
    private static final double SPEED_JITTER = 0.05;

    /** Waiting comes in whole time slices, so a function may get a few more than its share. */
    private static final double UNLUCKY_WAIT = 0.02;

    /** The measured sum may be off by this part. */
    private static final double ERROR = 0.01;

    /** Keeps some of the time even where the run is said to have waited throughout. */
    private static final double MAX_SHARE = 0.99;

    final double share;
    final double runSeconds;
    final double recordSeconds;

    private final double seconds;
    private final double roomInAll;
    private final double shownSeconds;
    private final double selfOfHiding;

    RunWaiting(NamedRun run) {
        share = Math.min(run.waitingShare(), MAX_SHARE);
        runSeconds = run.profile().tracedSeconds();
        recordSeconds = new TracingOverhead(run.profile()).recordSeconds();
        seconds = share * runSeconds;
        double room = 0;
        double shown = 0;
        double hiding = 0;
        for (FunctionProfile function : run.profile().functions()) {
            CallStats calls = function.stats();
            room += roomIn(calls);
            if (showsWaits(calls)) {
                shown += delays(calls);
            } else {
                hiding += calls.self();
            }
        }
        roomInAll = room;
        shownSeconds = shown;
        selfOfHiding = hiding;
    }

    static boolean areShort(CallStats calls) {
        return NoiseFilter.hasSpread(calls) && calls.selfDurations().quantile(NoiseFilter.QUARTILE) < SHORT_CALL;
    }

    /** Whether the fastest tenth of the calls agree. That takes two calls, or three long ones, which may have waited alike. */
    static boolean areSteady(CallStats calls) {
        Distribution each = calls.selfDurations();
        boolean fit = fitTimeSlice(calls);
        double rank = Math.max(0.1, (fit ? 1.5 : 2.5) / (double) each.count());
        double jitter = fit ? Math.max(JITTER, SPEED_JITTER * each.min()) : JITTER;
        return NoiseFilter.hasSpread(calls) && each.quantile(rank) - each.min() <= jitter;
    }

    /** The waiting that fits into no other function. */
    double leastIn(CallStats calls) {
        double room = roomIn(calls);
        return Math.min(Math.max(seconds - (roomInAll - room), 0), room * MAX_SHARE);
    }

    double likelyIn(CallStats calls) {
        return estimate(calls, seconds, 1);
    }

    /** {@code luck} is how many times as long as the others the function may have waited for the same work. */
    double mostIn(CallStats calls, double luck) {
        double all = seconds * (1 + ERROR);
        double room = showsWaits(calls) ? delays(calls) : all - Math.min(shownSeconds, seconds);
        return Math.max(estimate(calls, all, luck), Math.min(mostIn(calls.self()), room));
    }

    /** Of some time that is not one function's own. */
    double mostIn(double someSeconds) {
        return Math.min(Math.min(seconds, share * someSeconds + UNLUCKY_WAIT), someSeconds);
    }

    private double estimate(CallStats calls, double waited, double luck) {
        if (showsWaits(calls)) {
            return Math.max(delays(calls) * Math.min(NoiseFilter.quotient(waited, shownSeconds), 1), leastIn(calls));
        }
        double hidden = Math.max(waited - shownSeconds, 0);
        double part = Math.min(NoiseFilter.quotient(hidden, selfOfHiding), MAX_SHARE);
        double own = calls.self() * part * luck / (1 - part + part * luck);
        return Math.max(Math.min(own, Math.min(hidden, roomIn(calls))), leastIn(calls));
    }

    private static boolean showsWaits(CallStats calls) {
        return areShort(calls) || areSteady(calls);
    }

    static boolean fitTimeSlice(CallStats calls) {
        return NoiseFilter.hasSpread(calls) && calls.selfDurations().min() < TIME_SLICE;
    }

    /** The most waiting that a function's self time can hold. */
    private static double roomIn(CallStats calls) {
        return fitTimeSlice(calls) ? delays(calls) : calls.self();
    }

    /** By how much the calls outlast the fastest, where that is long enough to be a wait. */
    private static double delays(CallStats calls) {
        Distribution each = calls.selfDurations();
        double sum = 0;
        for (Distribution.Sample sample : each.samples()) {
            double delay = sample.seconds() - each.min();
            sum += delay >= SHORTEST_WAIT ? delay * (double) sample.count() : 0;
        }
        return sum;
    }
}
