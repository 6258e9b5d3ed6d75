package dev.sledlens.view;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.CallStats;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the loaded trace says of some functions.
 *
 * @param calls null if it has no record of them
 * @param selfShare their part of all self time, from 0 to 1
 * @param object their binary's number in the log, if that has calls there
 * @param tooShortToTime whether they are called often, and tracing costs about as much as they do
 * @param delta how they differ from the baseline; null without one, or without calls
 */
public record Cost(
        @Nullable CallStats calls,
        double selfShare,
        List<Doubt> doubts,
        @Nullable Integer object,
        boolean tooShortToTime,
        @Nullable FunctionDelta delta) {
    /** A change that is shown is no surer than the baseline's numbers. */
    public Cost against(@Nullable FunctionDelta baseline) {
        FunctionDelta.Side old = baseline == null || baseline.change().driver() == null ? null : baseline.old();
        Stream<Doubt> inherited = old == null
                ? Stream.empty()
                : old.doubts().stream()
                        .map(doubt -> new Doubt(doubt.kind(), "in the baseline, " + doubt.cause(), doubt.cure()));
        return new Cost(
                calls, selfShare, Stream.concat(doubts.stream(), inherited).toList(), object, tooShortToTime, baseline);
    }

    public Cost withoutAdvice() {
        return new Cost(calls, selfShare, doubts, object, false, delta);
    }
}
