package dev.sledlens.view;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.CallStats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the loaded trace says of some functions.
 *
 * @param calls null if it has no record of them
 * @param selfShare their part of all self time, from 0 to 1
 * @param object their binary's number in the log, if that has calls there
 * @param tooShortToTime whether they are called often, and tracing costs about as much as they do
 */
public record Cost(
        @Nullable CallStats calls,
        double selfShare,
        List<Doubt> doubts,
        @Nullable Integer object,
        boolean tooShortToTime) {}
