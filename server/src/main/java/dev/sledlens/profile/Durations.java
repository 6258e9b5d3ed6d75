package dev.sledlens.profile;

import java.util.Arrays;

/**
 * The distribution of any number of durations, in bounded memory. The first few are kept exactly. After that each
 * doubling of the duration has 64 buckets, so that a bucket's middle is within 0.8% of all that it holds.
 */
final class Durations {
    /** Receives durations in ascending order. */
    interface Visitor {
        void visit(long ticks, long count);
    }

    private static final int MAX_EXACT = 256;
    private static final int BUCKET_BITS = 6;
    private static final int BUCKETS = 1 << BUCKET_BITS;
    private static final long[] NONE = {};
    private static final long[][] NO_PAGES = {};

    private long[] exact = NONE;
    private int exactCount;

    /** Page 0 counts the durations below 64 ticks, and each later page one doubling. Made on first use. */
    private long[][] pages = NO_PAGES;

    void add(long ticks, long count) {
        if (pages.length == 0) {
            if (exactCount + count <= MAX_EXACT) {
                addExactly(ticks, (int) count);
                return;
            }
            pages = new long[Long.SIZE - BUCKET_BITS][];
            for (int i = 0; i < exactCount; i++) {
                addToBucket(exact[i], 1);
            }
            exact = NONE;
            exactCount = 0;
        }
        addToBucket(ticks, count);
    }

    void forEach(Visitor visitor) {
        long[] sorted = Arrays.copyOf(exact, exactCount);
        Arrays.sort(sorted);
        for (long ticks : sorted) {
            visitor.visit(ticks, 1);
        }
        for (int page = 0; page < pages.length; page++) {
            for (int bucket = 0; pages[page] != null && bucket < BUCKETS; bucket++) {
                if (pages[page][bucket] != 0) {
                    visitor.visit(middle(page, bucket), pages[page][bucket]);
                }
            }
        }
    }

    /** The duration that has this many before it in ascending order. */
    long atRank(long rank) {
        long[] seen = {0};
        long[] found = {0};
        forEach((ticks, count) -> {
            if (seen[0] <= rank) {
                found[0] = ticks;
            }
            seen[0] += count;
        });
        return found[0];
    }

    private void addExactly(long ticks, int count) {
        int end = exactCount + count;
        if (end > exact.length) {
            exact = Arrays.copyOf(exact, Math.max(end, 2 * exactCount));
        }
        Arrays.fill(exact, exactCount, end, ticks);
        exactCount = end;
    }

    private void addToBucket(long ticks, long count) {
        int page = Long.SIZE - Long.numberOfLeadingZeros(ticks >>> BUCKET_BITS);
        if (pages[page] == null) {
            pages[page] = new long[BUCKETS];
        }
        pages[page][(int) (ticks >>> Math.max(page - 1, 0)) & (BUCKETS - 1)] += count;
    }

    private static long middle(int page, int bucket) {
        if (page == 0) {
            return bucket;
        }
        long width = 1L << (page - 1);
        return (BUCKETS + bucket) * width + width / 2;
    }
}
