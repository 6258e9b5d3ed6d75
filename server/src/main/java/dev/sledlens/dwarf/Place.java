package dev.sledlens.dwarf;

import org.jspecify.annotations.Nullable;

/** A line of a source file. Lines count from 1, as in DWARF. */
public record Place(SourceFile file, int line) {
    /** Null where the debug information gives no file, or line 0. */
    static @Nullable Place of(@Nullable SourceFile file, int line) {
        return file == null || line <= 0 ? null : new Place(file, line);
    }
}
