package dev.sledlens.profile;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The calls from or to another function. Their total counts time once under recursion. */
public record RelatedCalls(int function, long calls, double totalSeconds) {
    /** One for each function, the one with the most time first. */
    public static List<RelatedCalls> summed(Collection<RelatedCalls> parts) {
        Map<Integer, RelatedCalls> byFunction = new HashMap<>();
        parts.forEach(part -> byFunction.merge(part.function, part, RelatedCalls::plus));
        return byFunction.values().stream()
                .sorted(Comparator.comparingDouble(RelatedCalls::totalSeconds)
                        .reversed()
                        .thenComparingInt(RelatedCalls::function))
                .toList();
    }

    private RelatedCalls plus(RelatedCalls other) {
        return new RelatedCalls(function, calls + other.calls, totalSeconds + other.totalSeconds);
    }
}
