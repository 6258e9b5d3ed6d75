package dev.sledlens.view;

import dev.sledlens.profile.CallStats;
import org.jspecify.annotations.Nullable;

/**
 * What the loaded trace says of some functions.
 *
 * @param calls null if it has no record of them
 * @param object their binary's number in the log, if that has calls there
 */
public record Cost(@Nullable CallStats calls, Age age, @Nullable Integer object) {
    /** How far the log can be trusted to be of this build. */
    public enum Age {
        CURRENT,
        /** The binary was rebuilt after the log was loaded. Numbers have followed their functions by name. */
        REBUILT,
        /** The log was already older than the binary, so its IDs may be those of other functions. */
        OLDER
    }
}
