package dev.sledlens.view;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Who called a function, what it called, and its slowest calls.
 *
 * @param functions for each ID that the figures mention
 */
public record CallsView(FunctionProfile figures, List<Doubt> doubts, Map<Integer, CalledFunction> functions) {
    public CalledFunction function(int key) {
        return Objects.requireNonNull(functions.get(key));
    }

    /** A figure of the calls between two functions has the doubts of both. */
    public List<Doubt> doubtsWith(RelatedCalls other) {
        return Stream.concat(doubts.stream(), function(other.function()).doubts().stream())
                .toList();
    }
}
