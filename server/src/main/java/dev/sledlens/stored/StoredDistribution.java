package dev.sledlens.stored;

import static dev.sledlens.stored.StoredFormat.check;
import static dev.sledlens.stored.StoredFormat.required;

import dev.sledlens.profile.Distribution;
import dev.sledlens.profile.Distribution.Sample;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * A distribution in nanoseconds. Of many durations, those at the ranks of {@link #KEPT_QUANTILES} stay as they are, and
 * those between two such ranks are replaced by their mean.
 *
 * @param counts how many calls took each of {@code nanos}
 */
record StoredDistribution(long min, long max, long sum, List<Long> nanos, List<Long> counts) {
    private static final double[] KEPT_QUANTILES = {0.1, 0.25, 0.4, 0.5, 0.6, 0.75, 0.9, 0.99, 0.999, 1};

    /** Keeps the sum of all counts far from overflow. */
    private static final long MAX_COUNT = 1L << 44;

    private static final int MAX_SAMPLES = 1 << 12;

    StoredDistribution {
        nanos = List.copyOf(required(nanos, "nanos"));
        counts = List.copyOf(required(counts, "counts"));
        check(nanos.size() == counts.size() && nanos.size() <= MAX_SAMPLES, "durations and counts do not pair up");
        check(0 <= min && min <= max && sum >= 0, "a duration is out of range");
        check(nanos.stream().allMatch(value -> value >= 0), "a duration is negative");
        check(counts.stream().allMatch(count -> count > 0 && count < MAX_COUNT), "a count is out of range");
    }

    static StoredDistribution of(Distribution durations) {
        List<Sample> all = durations.samples();
        List<Sample> kept = all.size() <= 2 * KEPT_QUANTILES.length ? all : thinned(all, durations.count());
        return new StoredDistribution(
                toNanos(durations.min()),
                toNanos(durations.max()),
                toNanos(durations.sum()),
                kept.stream().map(sample -> toNanos(sample.seconds())).toList(),
                kept.stream().map(Sample::count).toList());
    }

    private static List<Sample> thinned(List<Sample> all, long count) {
        NavigableSet<Long> ranks = new TreeSet<>();
        Arrays.stream(KEPT_QUANTILES).forEach(part -> ranks.add(Math.min((long) ((double) count * part), count - 1)));
        List<Sample> kept = new ArrayList<>();
        long seen = 0;
        long pooled = 0;
        double pooledSeconds = 0;
        for (Sample sample : all) {
            if (ranks.subSet(seen, seen + sample.count()).isEmpty()) {
                pooled += sample.count();
                pooledSeconds += sample.seconds() * (double) sample.count();
            } else {
                if (pooled > 0) {
                    kept.add(new Sample(pooledSeconds / (double) pooled, pooled));
                }
                kept.add(sample);
                pooled = 0;
                pooledSeconds = 0;
            }
            seen += sample.count();
        }
        return kept;
    }

    Distribution toDistribution() {
        List<Sample> samples = IntStream.range(0, nanos.size())
                .mapToObj(i -> new Sample(toSeconds(nanos.get(i)), counts.get(i)))
                .toList();
        return Distribution.of(samples, toSeconds(min), toSeconds(max), toSeconds(sum));
    }

    static long toNanos(double seconds) {
        return Math.max(Math.round(seconds * 1e9), 0);
    }

    static double toSeconds(long nanos) {
        return (double) nanos / 1e9;
    }
}
