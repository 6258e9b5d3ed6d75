package dev.sledlens.model;

import org.jspecify.annotations.Nullable;

/**
 * A function that gained or lost its sites, or changed its ID, from one build to the next.
 *
 * @param file given for a static function
 * @param oldId {@link #NO_ID} if it had no sites; {@code newId} likewise
 */
public record FunctionChange(FunctionName name, @Nullable String file, int oldId, int newId) {
    public static final int NO_ID = 0;

    /** How many functions changed in each way. */
    public record Counts(int gained, int lost, int renumbered) {
        public boolean isEmpty() {
            return gained + lost + renumbered == 0;
        }
    }

    /** "gained", "lost" or "renumbered". */
    public String kind() {
        return oldId == NO_ID ? "gained" : newId == NO_ID ? "lost" : "renumbered";
    }
}
