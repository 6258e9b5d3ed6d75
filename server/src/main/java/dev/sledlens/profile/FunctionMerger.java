package dev.sledlens.profile;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Makes one function of several, such as a template's instances. */
final class FunctionMerger {
    private FunctionMerger() {}

    static FunctionProfile merge(List<FunctionProfile> parts, CallTree tree) {
        CallStats sum =
                CallStats.merge(parts.stream().map(FunctionProfile::stats).toList());
        // Where one part calls another, both totals hold that time. Only the tree can tell how much it is.
        int[] ids = parts.stream().mapToInt(FunctionProfile::id).toArray();
        double overlap =
                parts.stream().mapToDouble(part -> tree.totalOf(part.id())).sum() - tree.totalOf(ids);
        double total = sum.total() - overlap;
        double scale = sum.total() == 0 ? 1 : total / sum.total();
        return new FunctionProfile(
                ids[0],
                parts.get(0).name(),
                sum.withTotal(total),
                Set.copyOf(all(parts, FunctionProfile::kinds)),
                parts.stream().mapToLong(FunctionProfile::outermostCalls).sum(),
                atMost(total, all(parts, FunctionProfile::callers)),
                atMost(total, all(parts, FunctionProfile::callees)),
                // The tree does not know threads, so each gives up its share of the overlap.
                ThreadCalls.summed(all(parts, FunctionProfile::threads)).stream()
                        .map(calls -> new ThreadCalls(
                                calls.process(), calls.thread(), calls.calls(), calls.totalSeconds() * scale))
                        .toList(),
                all(parts, FunctionProfile::slowest).stream()
                        .sorted(Comparator.comparingDouble(slow -> -slow.call().totalSeconds()))
                        .limit(SlowCall.KEPT)
                        .toList());
    }

    private static List<RelatedCalls> atMost(double total, List<RelatedCalls> parts) {
        return RelatedCalls.summed(parts).stream()
                .map(calls -> new RelatedCalls(calls.function(), calls.calls(), Math.min(calls.totalSeconds(), total)))
                .toList();
    }

    private static <T> List<T> all(List<FunctionProfile> parts, Function<FunctionProfile, Collection<T>> items) {
        return parts.stream().flatMap(part -> items.apply(part).stream()).toList();
    }
}
