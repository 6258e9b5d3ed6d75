package dev.sledlens.profile;

import com.carrotsearch.hppc.DoubleArrayList;
import com.carrotsearch.hppc.LongArrayList;
import java.util.Arrays;

/**
 * Collects any number of durations, in ticks, in bounded memory. The first few are kept exactly. After that each
 * doubling of the duration has 64 buckets, so that a bucket's middle is within 0.8% of all that it holds.
 */
final class Durations {
    private static final int MAX_EXACT = 256;
    private static final int BUCKET_BITS = 6;
    private static final int BUCKETS = 1 << BUCKET_BITS;

    // A bucket's number is the exponent and the first bits of the mantissa of the duration as a double.
    private static final int DROPPED_BITS = 52 - BUCKET_BITS;
    private static final int FIRST_BUCKET = (int) (Double.doubleToRawLongBits(0.5) >>> DROPPED_BITS);

    private static final long[] NONE = {};
    private static final long[][] NO_PAGES = {};

    private long[] exact = NONE;
    private int exactCount;

    /** Page 0 counts the durations of 0, and each later page one doubling. Made on first use. */
    private long[][] pages = NO_PAGES;

    private long min = Long.MAX_VALUE;
    private long max;
    private double sum;

    void add(long ticks) {
        sum += (double) ticks;
        if (ticks < min) {
            min = ticks;
        }
        if (ticks > max) {
            max = ticks;
        }
        if (pages.length == 0) {
            addExactly(ticks);
        } else {
            addToBucket(ticks);
        }
    }

    void addAll(Durations other) {
        min = Math.min(min, other.min);
        max = Math.max(max, other.max);
        for (int i = 0; i < other.exactCount; i++) {
            add(other.exact[i]);
        }
        if (other.pages.length == 0) {
            return;
        }
        sum += other.sum;
        useBuckets();
        for (int page = 0; page < pages.length; page++) {
            for (int slot = 0; other.pages[page] != null && slot < BUCKETS; slot++) {
                page(page)[slot] += other.pages[page][slot];
            }
        }
    }

    Distribution toDistribution(double ticksPerSecond) {
        DoubleArrayList seconds = new DoubleArrayList(exactCount);
        LongArrayList counts = new LongArrayList(exactCount);
        Arrays.sort(exact, 0, exactCount);
        for (int i = 0; i < exactCount; i++) {
            seconds.add((double) exact[i] / ticksPerSecond);
            counts.add(1);
        }
        for (int page = 0; page < pages.length; page++) {
            for (int slot = 0; pages[page] != null && slot < BUCKETS; slot++) {
                if (pages[page][slot] != 0) {
                    seconds.add(middle(page * BUCKETS + slot) / ticksPerSecond);
                    counts.add(pages[page][slot]);
                }
            }
        }
        return new Distribution(
                seconds.toArray(),
                counts.toArray(),
                (double) min / ticksPerSecond,
                (double) max / ticksPerSecond,
                sum / ticksPerSecond);
    }

    private void addExactly(long ticks) {
        if (exactCount == exact.length) {
            exact = Arrays.copyOf(exact, Math.max(1, 2 * exactCount));
        }
        exact[exactCount++] = ticks;
        if (exactCount > MAX_EXACT) {
            useBuckets();
        }
    }

    private void useBuckets() {
        if (pages.length == 0) {
            pages = new long[Long.SIZE + 1][];
        }
        for (int i = 0; i < exactCount; i++) {
            addToBucket(exact[i]);
        }
        exact = NONE;
        exactCount = 0;
    }

    private void addToBucket(long ticks) {
        int bucket =
                ticks == 0 ? 0 : (int) (Double.doubleToRawLongBits((double) ticks) >>> DROPPED_BITS) - FIRST_BUCKET;
        long[] page = pages[bucket >>> BUCKET_BITS];
        (page != null ? page : page(bucket >>> BUCKET_BITS))[bucket & (BUCKETS - 1)]++;
    }

    private long[] page(int number) {
        if (pages[number] == null) {
            pages[number] = new long[BUCKETS];
        }
        return pages[number];
    }

    /** Rounded down to whole ticks, which makes it exact where a bucket holds only one number. */
    private static double middle(int bucket) {
        long start = (long) (bucket + FIRST_BUCKET) << DROPPED_BITS;
        return Math.floor(Double.longBitsToDouble(start | 1L << (DROPPED_BITS - 1)));
    }
}
