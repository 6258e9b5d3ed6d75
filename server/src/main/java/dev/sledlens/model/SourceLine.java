package dev.sledlens.model;

import org.jspecify.annotations.Nullable;

/** A line of a source file. Lines count from 1, as in DWARF. */
public record SourceLine(SourceFile file, int line) {
    /** Null where the debug information gives no file, or line 0. */
    public static @Nullable SourceLine of(@Nullable SourceFile file, int line) {
        return file == null || line <= 0 ? null : new SourceLine(file, line);
    }
}
