package dev.sledlens.trace;

import dev.sledlens.profile.Distribution;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.LossReport;

/** Tells whether the runtime dropped short calls. A log does not record the threshold, so it is often inferred. */
final class ThresholdEvidence {
    private static final double DEFAULT_THRESHOLD = 5e-6;

    /** The shortest call that a threshold would have dropped, had it been higher. */
    private long shortestDroppable = Long.MAX_VALUE;

    /** The shortest call that the runtime had to keep, such as one whose entry was already written out. */
    private long shortestExempt = Long.MAX_VALUE;

    /** Takes a call whose exit follows its entry at once. */
    void addLeafCall(long ticks, boolean droppable) {
        if (ticks <= 0) {
            return;
        }
        if (droppable) {
            shortestDroppable = Math.min(shortestDroppable, ticks);
        } else {
            shortestExempt = Math.min(shortestExempt, ticks);
        }
    }

    /** @param ticksPerSecond the rate that the runtime believed in */
    void report(RecordingOptions options, double ticksPerSecond, LossReport losses) {
        if (options.thresholdSeconds() != null) {
            // Any function may have had short calls besides those that are left.
            if (options.thresholdSeconds() > 0) {
                losses.everywhere(Loss.THRESHOLD);
            }
            return;
        }
        double shortest = (double) shortestDroppable / ticksPerSecond;
        if (shortestDroppable != Long.MAX_VALUE && shortest >= DEFAULT_THRESHOLD) {
            // Far shorter calls that were kept only where they had to be show a threshold of any height.
            double threshold = shortestExempt < shortestDroppable / 4 ? shortest : DEFAULT_THRESHOLD;
            if (shortest < 4 * threshold) {
                losses.whereDurations(durations -> isCutOff(durations, threshold), Loss.LIKELY_THRESHOLD);
            }
        }
    }

    /** What is left of a short function is the calls that something interrupted: they vary, and begin near the threshold. */
    private static boolean isCutOff(Distribution durations, double threshold) {
        double min = durations.min();
        return durations.count() > 0 && (min < 2 * threshold || (min < 4 * threshold && durations.max() > 2 * min));
    }
}
