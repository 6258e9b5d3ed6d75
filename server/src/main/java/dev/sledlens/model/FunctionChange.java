package dev.sledlens.model;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * A function that gained or lost its sites, or changed its ID, from one build to the next.
 *
 * @param file given for a static function
 * @param oldId {@link #NO_ID} if it had no sites, or the mechanism has no IDs; {@code newId} likewise
 */
public record FunctionChange(
        String mechanism, Kind kind, FunctionName name, @Nullable String file, int oldId, int newId) {
    public static final int NO_ID = 0;

    /** How many functions changed in each way. */
    public record Counts(String mechanism, boolean hasIds, int gained, int lost, int renumbered) {
        public boolean isEmpty() {
            return gained + lost + renumbered == 0;
        }
    }

    /** What happened to the function. */
    public enum Kind {
        GAINED,
        LOST,
        RENUMBERED;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
