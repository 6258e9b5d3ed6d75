package dev.sledlens.comparison;

import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.view.FunctionDelta.Change;
import dev.sledlens.view.FunctionDelta.Driver;
import dev.sledlens.view.FunctionDelta.Verdict;
import org.jspecify.annotations.Nullable;

/** Decides whether a function's self time changed by more than noise. docs/compare.md states the method. */
final class NoiseFilter {
    static final double MIN_RATIO = 1.1;

    /** For figures that have no spread to judge by. */
    static final double MIN_RATIO_WITHOUT_SPREAD = 1.25;

    static final double MIN_SECONDS_WITHOUT_SPREAD = 0.005;
    static final int MIN_CALLS_FOR_SPREAD = 5;

    static final double MIN_SHARE_OF_RUN = 0.01;
    static final double QUARTILE = 0.25;
    private static final double QUARTILE_SIGMAS = 3;
    private static final double MEAN_SIGMAS = 4;
    private static final double LONG_CALL_SIGMAS = 2.5;
    private static final double MARGIN_PER_WAITING = 1.0 / 3;

    /** If the fastest quarter of the calls agree this well, nothing has disturbed them. */
    private static final double UNDISTURBED_SPREAD = 0.02;

    private static final double QUIET_WAITING_SHARE = 0.02;

    /** About what the runtime takes for one call. That cost is part of self time, and it varies from run to run. */
    static final double TRACING_COST = 0.7e-6;

    /** A ratio of self time per call, and the old self time per call that it applies to. */
    private record Shift(double ratio, double base) {}

    private final Measurement old;
    private final Measurement now;

    private NoiseFilter(Measurement old, Measurement now) {
        this.old = old;
        this.now = now;
    }

    static Change judge(Measurement old, Measurement now) {
        return new NoiseFilter(old, now).judge();
    }

    private Change judge() {
        Shift each = shiftPerCall();
        double count = now.calls() / old.calls();
        double ratio = each != null
                ? count * each.ratio()
                : nearerToOne(count, quotient(now.stats().self(), old.stats().self()));
        double seconds = (ratio - 1) * old.calls() * (each != null ? each.base() : old.likelyMean());
        double run = Math.min(old.likely(old.runSeconds()), now.likely(now.runSeconds()));
        if (!exceeds(ratio, MIN_RATIO) || Math.abs(seconds) < MIN_SHARE_OF_RUN * run) {
            return Change.NONE;
        }
        boolean byEachCall = each != null && (each.ratio() > 1) == (ratio > 1);
        boolean byCount = exceeds(count, MIN_RATIO) && (count > 1) == (ratio > 1);
        return new Change(
                ratio > 1 ? Verdict.SLOWER : Verdict.FASTER,
                byEachCall ? (byCount ? Driver.BOTH : Driver.EACH_CALL) : Driver.CALL_COUNT,
                ratio,
                Math.abs(seconds));
    }

    private @Nullable Shift shiftPerCall() {
        if (!hasSpread(old.stats()) || !hasSpread(now.stats())) {
            Shift few = shiftOfLongCalls();
            double seconds = Math.abs(few.ratio() - 1) * few.base() * Math.min(old.calls(), now.calls());
            double unexplained = (few.ratio() > 1 ? now : old).uncountedDelays();
            return exceeds(few.ratio(), MIN_RATIO_WITHOUT_SPREAD)
                            && seconds >= Math.max(MIN_SECONDS_WITHOUT_SPREAD, unexplained)
                    ? notable(few)
                    : null;
        }
        boolean isQuiet = waitingShare() < QUIET_WAITING_SHARE;
        Shift typical;
        if (isQuiet || (RunWaiting.areShort(old.stats()) && RunWaiting.areShort(now.stats()))) {
            typical = quartilesDiffer() ? notable(shiftOfTypicalCall()) : null;
        } else {
            Shift longCalls = shiftOfLongCalls();
            typical = exceedsSpread(longCalls.ratio()) ? notable(longCalls) : null;
        }
        Shift mean = meansDiffer() ? notable(shiftOfMean(0)) : null;
        if (mean == null || typical == null) {
            return mean != null ? mean : typical;
        }
        // The mean is the figure that adds up to self time, but on a busy machine it is only a lower bound.
        return isQuiet || nearerToOne(mean.ratio(), typical.ratio()) != mean.ratio() ? mean : typical;
    }

    private double waitingShare() {
        return Math.max(old.waitingShare(), now.waitingShare());
    }

    /** Other work also slows a program while it runs, since they share caches and the processor's clock rate. */
    private @Nullable Shift notable(Shift shift) {
        double margin = MIN_RATIO + waitingShare() * MARGIN_PER_WAITING;
        // Records cost more on some machines, less with --buffered, and nothing where a callee lost its sleds.
        double records = (now.recordSecondsPerCall() - old.recordSecondsPerCall()) * Math.signum(shift.ratio() - 1);
        double tracing = Math.max(records, 0)
                + TRACING_COST
                        * (1 + waitingShare())
                        * (1 + Math.max(old.calleeCallsPerCall(), now.calleeCallsPerCall()));
        return exceeds(shift.ratio(), margin) && Math.abs(shift.ratio() - 1) * shift.base() >= tracing ? shift : null;
    }

    /** Whether the confidence intervals of the lower quartiles lie apart. A disturbance only ever adds time. */
    private boolean quartilesDiffer() {
        return quartileBound(now, -1) > quartileBound(old, 1) || quartileBound(old, -1) > quartileBound(now, 1);
    }

    private static double quartileBound(Measurement side, int direction) {
        Distribution calls = side.selfPerCall();
        double error = Math.sqrt(QUARTILE * (1 - QUARTILE) / (double) calls.count());
        return calls.quantile(Math.max(QUARTILE + direction * QUARTILE_SIGMAS * error, 0));
    }

    private Shift shiftOfTypicalCall() {
        Distribution before = old.selfPerCall();
        Distribution after = now.selfPerCall();
        double ratio = quotient(after.quantile(QUARTILE), before.quantile(QUARTILE));
        if (isUndisturbed(before) && isUndisturbed(after)) {
            return new Shift(ratio, before.quantile(QUARTILE));
        }
        return new Shift(nearerToOne(ratio, quotient(after.median(), before.median())), before.median());
    }

    /**
     * For calls of which all may have waited. Whether they compute, and wait in proportion, or sleep, and hardly wait at
     * all, is not known, so the change is what both readings agree on.
     */
    private Shift shiftOfLongCalls() {
        double fastest = quotient(now.fastest(), old.fastest());
        Measurement slower = fastest > 1 ? now : old;
        Measurement faster = fastest > 1 ? old : now;
        double base = faster.undisturbedMean();
        if (quotient(slower.leastMean(), base) < MIN_RATIO) {
            return new Shift(1, base);
        }
        return fastest > 1
                ? new Shift(Math.min(fastest, quotient(now.likelyMean(), base)), base)
                : new Shift(Math.max(fastest, quotient(base, old.likelyMean())), old.likelyMean());
    }

    /** Waiting widens the spread, so the narrower of the two runs' stands for the function's own. */
    private boolean exceedsSpread(double ratio) {
        double spread = Math.min(relativeSpread(old), relativeSpread(now));
        return Math.abs(Math.log(ratio)) > LONG_CALL_SIGMAS * spread * Math.sqrt(1 / old.calls() + 1 / now.calls());
    }

    private static double relativeSpread(Measurement side) {
        Distribution calls = side.selfPerCall();
        return RunWaiting.areSteady(side.stats()) ? 0 : quotient(calls.standardDeviation(), calls.mean());
    }

    private static boolean isUndisturbed(Distribution calls) {
        return calls.quantile(QUARTILE) - calls.min() <= UNDISTURBED_SPREAD * calls.min();
    }

    /** By Welch's test. A few very slow calls fail that, and count where the waiting is known not to explain them. */
    private boolean meansDiffer() {
        double error = Math.hypot(errorOfMean(old.selfPerCall()), errorOfMean(now.selfPerCall()));
        return Math.abs(now.selfPerCall().mean() - old.selfPerCall().mean()) > MEAN_SIGMAS * error
                || (old.waitingShare() > 0
                        && now.waitingShare() > 0
                        && exceeds(shiftOfMean(2).ratio(), 2));
    }

    private static double errorOfMean(Distribution calls) {
        return calls.standardDeviation() / Math.sqrt((double) calls.count());
    }

    /** The least that the mean has moved, if the slower side had bad luck and some of its slowest calls are left out. */
    private Shift shiftOfMean(int outliers) {
        double measured = quotient(now.mean(), old.mean());
        double ratio = measured > 1
                ? quotient(now.leastMeanWithout(outliers), old.likelyMean())
                : quotient(now.likelyMean(), old.leastMeanWithout(outliers));
        return new Shift(nearerToOne(measured, ratio), old.likelyMean());
    }

    static boolean hasSpread(CallStats calls) {
        return calls.count() >= MIN_CALLS_FOR_SPREAD;
    }

    /** A time of 0 is taken as a nanosecond, which is the clock's step. */
    static double quotient(double seconds, double otherSeconds) {
        return Math.max(seconds, 1e-9) / Math.max(otherSeconds, 1e-9);
    }

    static boolean exceeds(double ratio, double limit) {
        return ratio >= limit || ratio <= 1 / limit;
    }

    /** What two ratios agree on: 1 if they point in opposite directions. */
    static double nearerToOne(double first, double second) {
        if ((first > 1) != (second > 1)) {
            return 1;
        }
        return first > 1 ? Math.min(first, second) : Math.max(first, second);
    }
}
