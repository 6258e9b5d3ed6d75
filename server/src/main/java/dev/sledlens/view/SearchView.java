package dev.sledlens.view;

import dev.sledlens.model.ProbeSite;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a search found, binary by binary. {@code hasMore} says that further matches were left out. */
public record SearchView(String query, Kind kind, List<Part> parts, boolean hasMore) {
    /** What the query was taken for. */
    public enum Kind {
        NAME,
        ID,
        ADDRESS
    }

    /** {@code assumedObject} is the number in a packed ID, if this library is not known to have it. */
    public record Part(
            BinaryInfo binary, List<FoundProbe> probes, List<FoundFunction> functions, OptionalInt assumedObject) {}

    /** {@code location} is null if its source is not at hand. */
    public record FoundProbe(ProbeSite site, @Nullable Location location) {}

    public boolean isEmpty() {
        return parts.stream()
                .allMatch(part -> part.probes().isEmpty() && part.functions().isEmpty());
    }
}
