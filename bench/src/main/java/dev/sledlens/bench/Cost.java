package dev.sledlens.bench;

import java.util.List;

/** The time and the peak resident memory of one piece of work. The memory is 0 where it was not measured. */
record Cost(double seconds, double megabytes) {
    static Cost median(List<Cost> runs) {
        return new Cost(
                quantile(runs.stream().map(Cost::seconds).toList(), 0.5),
                quantile(runs.stream().map(Cost::megabytes).toList(), 0.5));
    }

    static double quantile(List<Double> values, double share) {
        return values.stream().sorted().toList().get((int) (values.size() * share));
    }

    static double secondsSince(long nanoTime) {
        return (System.nanoTime() - nanoTime) / 1e9;
    }

    /** This work, followed by another in a process of its own. */
    Cost then(Cost next) {
        return new Cost(seconds + next.seconds, Math.max(megabytes, next.megabytes));
    }

    @Override
    public String toString() {
        String time = seconds < 0.1 ? "%.1f ms".formatted(seconds * 1000) : "%.2f s".formatted(seconds);
        return megabytes == 0 ? time : "%s, %,.0f MB".formatted(time, megabytes);
    }
}
