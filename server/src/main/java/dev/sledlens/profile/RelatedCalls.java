package dev.sledlens.profile;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The calls from or to another function. Their total counts time once under recursion. */
public record RelatedCalls(int function, long calls, double totalSeconds) {
    private static final Comparator<RelatedCalls> MOST_TIME_FIRST =
            Comparator.comparingDouble(RelatedCalls::totalSeconds).reversed().thenComparingInt(RelatedCalls::function);

    /** One for each function, the one with the most time first. */
    public static List<RelatedCalls> summed(Collection<RelatedCalls> parts) {
        if (parts.size() <= 1) {
            return List.copyOf(parts);
        }
        Map<Integer, RelatedCalls> byFunction = new HashMap<>();
        parts.forEach(part -> byFunction.merge(part.function, part, RelatedCalls::plus));
        return byFunction.values().stream().sorted(MOST_TIME_FIRST).toList();
    }

    private RelatedCalls plus(RelatedCalls other) {
        return new RelatedCalls(function, calls + other.calls, totalSeconds + other.totalSeconds);
    }
}
