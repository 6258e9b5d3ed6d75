package dev.sledlens.profile;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * What the calls of a function cost, in seconds.
 *
 * @param durations of the timed calls, from entry to exit
 * @param selfDurations of the same calls, without their traced callees
 * @param total the time during which the function was on a stack: once under recursion, and with unfinished calls
 * @param self the time during which it was on top of a stack
 * @param unpaired entries without an exit, and exits without an entry
 * @param estimated the unpaired calls that are timed all the same, to the exit of a caller
 * @param unfinished the unpaired calls that were still open when their thread's records ended
 * @param losses why these numbers may be wrong
 */
public record CallStats(
        Distribution durations,
        Distribution selfDurations,
        double total,
        double self,
        long unpaired,
        long estimated,
        long unfinished,
        Set<Loss> losses) {

    /** The plain sum. For functions that may call each other, {@link Profile#merged} has the right total. */
    public static CallStats merge(List<CallStats> parts) {
        Set<Loss> losses = EnumSet.noneOf(Loss.class);
        parts.forEach(part -> losses.addAll(part.losses));
        return new CallStats(
                Distribution.merge(parts.stream().map(CallStats::durations).toList()),
                Distribution.merge(parts.stream().map(CallStats::selfDurations).toList()),
                parts.stream().mapToDouble(CallStats::total).sum(),
                parts.stream().mapToDouble(CallStats::self).sum(),
                parts.stream().mapToLong(CallStats::unpaired).sum(),
                parts.stream().mapToLong(CallStats::estimated).sum(),
                parts.stream().mapToLong(CallStats::unfinished).sum(),
                Collections.unmodifiableSet(losses));
    }

    CallStats withTotal(double seconds) {
        return new CallStats(durations, selfDurations, seconds, self, unpaired, estimated, unfinished, losses);
    }

    CallStats withLosses(Set<Loss> more) {
        Set<Loss> all = EnumSet.copyOf(more);
        all.addAll(losses);
        return new CallStats(
                durations,
                selfDurations,
                total,
                self,
                unpaired,
                estimated,
                unfinished,
                Collections.unmodifiableSet(all));
    }

    /** Whether calls are missing or untimed, or their times are inferred. */
    public boolean incomplete() {
        return !losses.isEmpty();
    }

    /** The calls that were timed. */
    public long count() {
        return durations.count();
    }

    public double min() {
        return durations.min();
    }

    public double median() {
        return durations.median();
    }

    public double p90() {
        return durations.quantile(0.9);
    }

    public double p99() {
        return durations.quantile(0.99);
    }

    public double max() {
        return durations.max();
    }

    /** Of all timed calls, so a recursion's inner calls count again. */
    public double sum() {
        return durations.sum();
    }

    public List<Distribution.Bin> histogram(int maxBins) {
        return durations.histogram(maxBins);
    }
}
