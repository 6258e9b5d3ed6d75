package dev.sledlens.profile;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Some durations, in seconds. Count, minimum, maximum and sum are exact, and all figures are 0 if there are none. */
public final class Distribution {
    /** Durations that are equal, or within 0.8% of this one. */
    public record Sample(double seconds, long count) {}

    /** The durations from {@code from} to {@code to} seconds. */
    public record Bin(double from, double to, long count) {}

    /** A narrower bin would show the buckets of {@link Durations} and not the program. */
    private static final double MIN_BIN_RATIO = 1.1;

    private final double[] seconds;
    private final long[] counts;
    private final long count;
    private final double min;
    private final double max;
    private final double sum;

    /** The seconds ascend, and each has its count. */
    Distribution(double[] seconds, long[] counts, double min, double max, double sum) {
        this.seconds = seconds;
        this.counts = counts;
        long total = 0;
        for (long each : counts) {
            total += each;
        }
        this.count = total;
        this.min = count == 0 ? 0 : min;
        this.max = max;
        this.sum = sum;
    }

    public static Distribution of(List<Sample> samples, double min, double max, double sum) {
        List<Sample> sorted = samples.stream()
                .sorted(Comparator.comparingDouble(Sample::seconds))
                .toList();
        return new Distribution(
                sorted.stream().mapToDouble(Sample::seconds).toArray(),
                sorted.stream().mapToLong(Sample::count).toArray(),
                min,
                max,
                sum);
    }

    static Distribution merge(List<Distribution> parts) {
        return of(
                parts.stream().flatMap(part -> part.samples().stream()).toList(),
                parts.stream()
                        .filter(part -> part.count > 0)
                        .mapToDouble(Distribution::min)
                        .min()
                        .orElse(0),
                parts.stream().mapToDouble(Distribution::max).max().orElse(0),
                parts.stream().mapToDouble(Distribution::sum).sum());
    }

    public long count() {
        return count;
    }

    public double min() {
        return min;
    }

    public double max() {
        return max;
    }

    public double sum() {
        return sum;
    }

    public double mean() {
        return count == 0 ? 0 : sum / (double) count;
    }

    public double median() {
        return quantile(0.5);
    }

    /** The same rank as {@code llvm-xray account} takes. */
    public double quantile(double fraction) {
        long rank = (long) ((double) count * fraction);
        if (rank >= count - 1) {
            return max;
        }
        int sample = 0;
        for (long seen = counts[0]; seen <= rank; seen += counts[sample]) {
            sample++;
        }
        return secondsOf(sample);
    }

    /** Of a sample, so 0 for fewer than two durations. */
    public double standardDeviation() {
        double squares = 0;
        for (int sample = 0; sample < seconds.length; sample++) {
            double deviation = secondsOf(sample) - mean();
            squares += deviation * deviation * (double) counts[sample];
        }
        return count < 2 ? 0 : Math.sqrt(squares / (double) (count - 1));
    }

    /** In ascending order. */
    public List<Sample> samples() {
        List<Sample> samples = new ArrayList<>();
        for (int sample = 0; sample < seconds.length; sample++) {
            samples.add(new Sample(secondsOf(sample), counts[sample]));
        }
        return samples;
    }

    /** Adjoining bins from {@link #min} to {@link #max}, of equal width on a log scale. Empty without durations. */
    public List<Bin> histogram(int maxBins) {
        if (count == 0) {
            return List.of();
        }
        // A log scale cannot begin at 0.
        double low = min > 0
                ? min
                : Arrays.stream(seconds).filter(value -> value > 0).findFirst().orElse(1);
        double span = Math.log(Math.max(max, low) / low);
        int bins = (int) Math.max(1, Math.min((double) Math.min(maxBins, count), span / Math.log(MIN_BIN_RATIO)));
        long[] binCounts = new long[bins];
        for (int sample = 0; sample < seconds.length; sample++) {
            int bin = bins == 1 ? 0 : (int) (Math.log(Math.max(seconds[sample], low) / low) / span * bins);
            binCounts[Math.min(bin, bins - 1)] += counts[sample];
        }
        List<Bin> histogram = new ArrayList<>();
        double from = min;
        for (int bin = 0; bin < bins; bin++) {
            double to = bin == bins - 1 ? max : low * Math.exp(span * (bin + 1) / bins);
            histogram.add(new Bin(from, to, binCounts[bin]));
            from = to;
        }
        return histogram;
    }

    /** The middle of a bucket may lie outside the range of the durations in it. */
    private double secondsOf(int sample) {
        return Math.max(min, Math.min(max, seconds[sample]));
    }
}
