package dev.sledlens.comparison;

import dev.sledlens.profile.Distribution;
import dev.sledlens.view.FunctionDelta.Change;
import dev.sledlens.view.FunctionDelta.Driver;
import dev.sledlens.view.FunctionDelta.Verdict;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** Decides whether a function's self time changed by more than noise. docs/compare.md states the method. */
final class NoiseFilter {
    static final double MIN_RATIO = 1.1;

    /** For figures that have no spread to judge by. */
    static final double MIN_RATIO_WITHOUT_SPREAD = 1.25;

    static final double MIN_SECONDS_WITHOUT_SPREAD = 0.005;
    static final int MIN_CALLS_FOR_SPREAD = 5;

    static final double MIN_SHARE_OF_RUN = 0.01;
    private static final double QUARTILE = 0.25;
    private static final double QUARTILE_SIGMAS = 3;
    private static final double MEAN_SIGMAS = 4;

    /** Most calls that are shorter than this fit into one time slice, however busy the machine is. */
    private static final double SHORT_CALL = 0.001;

    /** If the fastest quarter of the calls agree this well, nothing has disturbed them. */
    private static final double UNDISTURBED_SPREAD = 0.02;

    private static final double QUIET_WAITING_SHARE = 0.02;

    /** About what the runtime takes for one call. That cost is part of self time, and it varies from run to run. */
    private static final double TRACING_COST = 0.7e-6;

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
        double seconds = (ratio - 1) * old.calls() * (each != null ? each.base() : old.likely(old.mean()));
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
        if (Math.min(old.selfPerCall().count(), now.selfPerCall().count()) < MIN_CALLS_FOR_SPREAD) {
            Shift mean = shiftOfMean(0);
            double seconds = Math.abs(mean.ratio() - 1) * mean.base() * Math.min(old.calls(), now.calls());
            return exceeds(mean.ratio(), MIN_RATIO_WITHOUT_SPREAD) && seconds >= MIN_SECONDS_WITHOUT_SPREAD
                    ? notable(mean)
                    : null;
        }
        Shift typical = quartilesDiffer() ? notable(shiftOfTypicalCall()) : null;
        Shift mean = meansDiffer() ? notable(shiftOfMean(0)) : null;
        if (mean == null || typical == null) {
            return mean != null ? mean : typical;
        }
        // The mean is the figure that adds up to self time, but on a busy machine it is only a lower bound.
        boolean isQuiet = Math.max(old.waitingShare(), now.waitingShare()) < QUIET_WAITING_SHARE;
        return isQuiet || nearerToOne(mean.ratio(), typical.ratio()) != mean.ratio() ? mean : typical;
    }

    private @Nullable Shift notable(Shift shift) {
        double tracing = TRACING_COST * (1 + Math.min(old.calleeCallsPerCall(), now.calleeCallsPerCall()));
        return exceeds(shift.ratio(), MIN_RATIO) && Math.abs(shift.ratio() - 1) * shift.base() >= tracing
                ? shift
                : null;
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
        if (Math.max(before.quantile(QUARTILE), after.quantile(QUARTILE)) < SHORT_CALL) {
            return new Shift(nearerToOne(ratio, quotient(after.median(), before.median())), before.median());
        }
        // Nearly every long call has waited, and each way to take that out errs, the more so the busier the machine.
        double agreed = DoubleStream.of(
                        quotient(after.min(), before.min()),
                        quotient(now.likely(after.quantile(QUARTILE)), old.likely(before.quantile(QUARTILE))),
                        quotient(now.likely(after.mean()), old.likely(before.mean())))
                .reduce(ratio, NoiseFilter::nearerToOne);
        double margin = 1 + Math.max(old.waitingShare(), now.waitingShare()) / 2;
        return new Shift(exceeds(agreed, margin) ? agreed : 1, old.likely(before.median()));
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
                ? quotient(leastMean(now, outliers), old.likely(old.mean()))
                : quotient(now.likely(now.mean()), leastMean(old, outliers));
        return new Shift(nearerToOne(measured, ratio), old.likely(old.mean()));
    }

    private static double leastMean(Measurement side, int outliers) {
        return side.atLeast(side.stats().self() - outliers * side.selfPerCall().max()) / side.calls();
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
