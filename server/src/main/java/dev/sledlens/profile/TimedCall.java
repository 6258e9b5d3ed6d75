package dev.sledlens.profile;

import org.jspecify.annotations.Nullable;

/**
 * One call.
 *
 * @param startSeconds since the log's first record
 * @param argument the first argument, if the function logs it
 */
public record TimedCall(
        int process, int thread, int function, double startSeconds, double totalSeconds, @Nullable Long argument) {}
