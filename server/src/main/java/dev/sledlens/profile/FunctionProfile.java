package dev.sledlens.profile;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that a profile knows of one function. Each list has the entry with the most time first.
 *
 * @param name only from a format that has names
 * @param outermostCalls the calls that had no traced caller
 * @param slowest only calls whose entry and exit are both in the log
 */
public record FunctionProfile(
        int id,
        @Nullable String name,
        CallStats stats,
        Set<RecordKind> kinds,
        long outermostCalls,
        List<RelatedCalls> callers,
        List<RelatedCalls> callees,
        List<ThreadCalls> threads,
        List<SlowCall> slowest) {

    FunctionProfile withStats(CallStats other) {
        return new FunctionProfile(id, name, other, kinds, outermostCalls, callers, callees, threads, slowest);
    }
}
