package dev.sledlens.source;

import org.jspecify.annotations.Nullable;

/**
 * The lines, both ends included, that an edit caused to be parsed again. Those above and below hold the same
 * definitions as before.
 */
public record ReparsedLines(int first, int lastBefore, int lastAfter) {
    /** Null if the edit may matter to any function, since it changed a macro or how many braces are unmatched. */
    public static @Nullable ReparsedLines between(SourceOutline before, SourceOutline after) {
        ParsedText earlier = before.parsed();
        ParsedText now = after.parsed();
        return now.strayBraces == earlier.strayBraces && now.macros.isSameAs(earlier.macros)
                ? now.reparsedSince(earlier)
                : null;
    }

    /** Where a line of the earlier text is now; -1 if it is one of these. */
    public int follow(int line) {
        return line < first ? line : line > lastBefore ? line + lastAfter - lastBefore : -1;
    }

    public boolean holds(int lineNow) {
        return first <= lineNow && lineNow <= lastAfter;
    }
}
