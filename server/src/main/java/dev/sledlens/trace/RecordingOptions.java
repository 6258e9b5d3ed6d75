package dev.sledlens.trace;

import org.jspecify.annotations.Nullable;

/**
 * What is known of how a log was recorded, which the log itself does not say. What is null is inferred.
 *
 * @param ticksPerSecond the clock's true rate
 * @param threadBufferSize in records
 * @param killed whether a signal ended the program
 */
public record RecordingOptions(
        @Nullable Double ticksPerSecond,
        @Nullable Double thresholdSeconds,
        @Nullable Integer maxStackDepth,
        @Nullable Integer threadBufferSize,
        boolean killed) {
    public static final RecordingOptions UNKNOWN = new RecordingOptions(null, null, null, null, false);
}
