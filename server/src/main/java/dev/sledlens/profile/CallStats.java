package dev.sledlens.profile;

import java.util.ArrayList;
import java.util.List;

/** What the calls of a function cost. Times are in seconds and include callees; all are 0 if no call was timed. */
public final class CallStats {
    /** The calls that took from {@code from} to {@code to} seconds. */
    public record Bin(double from, double to, long count) {}

    /** A narrower bin would show the buckets of {@link Durations} and not the program. */
    private static final double MIN_BIN_RATIO = 1.1;

    private final double ticksPerSecond;
    private final Durations durations = new Durations();
    private long count;
    private long unpaired;
    private long estimated;
    private long minTicks = Long.MAX_VALUE;
    private long maxTicks;
    private double sumTicks;

    CallStats(double ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
    }

    /** The calls of several functions as one, such as a template's instances. */
    public static CallStats merge(List<CallStats> parts) {
        CallStats merged = new CallStats(parts.isEmpty() ? 1 : parts.get(0).ticksPerSecond);
        for (CallStats part : parts) {
            double scale = merged.ticksPerSecond / part.ticksPerSecond;
            part.durations.forEach((ticks, count) -> merged.durations.add(Math.round(ticks * scale), count));
            merged.count += part.count;
            merged.unpaired += part.unpaired;
            merged.estimated += part.estimated;
            merged.sumTicks += part.sumTicks * scale;
            if (part.count > 0) {
                merged.minTicks = Math.min(merged.minTicks, Math.round(part.minTicks * scale));
                merged.maxTicks = Math.max(merged.maxTicks, Math.round(part.maxTicks * scale));
            }
        }
        return merged;
    }

    void addCall(long ticks) {
        count++;
        sumTicks += (double) ticks;
        minTicks = Math.min(minTicks, ticks);
        maxTicks = Math.max(maxTicks, ticks);
        durations.add(ticks, 1);
    }

    void addEstimatedCall(long ticks) {
        addCall(ticks);
        estimated++;
        unpaired++;
    }

    void addUnpaired() {
        unpaired++;
    }

    /** The calls that were timed. */
    public long count() {
        return count;
    }

    /** Entries without an exit, and exits without an entry. */
    public long unpaired() {
        return unpaired;
    }

    /**
     * The calls that left without an exit, as by an exception, and were timed to the exit of a caller. They are part
     * of both {@link #count} and {@link #unpaired}.
     */
    public long estimated() {
        return estimated;
    }

    public double min() {
        return count == 0 ? 0 : minTicks / ticksPerSecond;
    }

    public double median() {
        return quantile(0.5);
    }

    public double p90() {
        return quantile(0.9);
    }

    public double p99() {
        return quantile(0.99);
    }

    public double max() {
        return maxTicks / ticksPerSecond;
    }

    public double sum() {
        return sumTicks / ticksPerSecond;
    }

    /** Adjoining bins from {@link #min} to {@link #max}, of equal width on a log scale. Empty without calls. */
    public List<Bin> histogram(int maxBins) {
        if (count == 0) {
            return List.of();
        }
        double low = (double) Math.max(minTicks, 1);
        double span = Math.log((double) Math.max(maxTicks, 1) / low);
        int bins = (int) Math.max(1, Math.min((double) Math.min(maxBins, count), span / Math.log(MIN_BIN_RATIO)));
        long[] counts = new long[bins];
        durations.forEach((ticks, calls) -> {
            int bin = bins == 1 ? 0 : (int) (Math.log(Math.max((double) ticks, low) / low) / span * bins);
            counts[Math.min(bin, bins - 1)] += calls;
        });
        List<Bin> histogram = new ArrayList<>();
        double from = min();
        for (int bin = 0; bin < bins; bin++) {
            double to = bin == bins - 1 ? max() : low * Math.exp(span * (bin + 1) / bins) / ticksPerSecond;
            histogram.add(new Bin(from, to, counts[bin]));
            from = to;
        }
        return histogram;
    }

    /** The same rank as {@code llvm-xray account} takes. */
    private double quantile(double fraction) {
        long rank = (long) (count * fraction);
        long ticks = rank >= count - 1 ? maxTicks : Math.max(minTicks, Math.min(maxTicks, durations.atRank(rank)));
        return ticks / ticksPerSecond;
    }
}
