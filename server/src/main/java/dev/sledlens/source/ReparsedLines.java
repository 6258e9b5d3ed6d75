package dev.sledlens.source;

/**
 * The lines, both ends included, that an edit caused to be parsed again. Those above and below hold the same
 * definitions as before.
 */
public record ReparsedLines(int first, int lastBefore, int lastAfter) {
    /** Where a line of the earlier text is now; -1 if it is one of these. */
    public int follow(int line) {
        return line < first ? line : line > lastBefore ? line + lastAfter - lastBefore : -1;
    }

    public boolean holds(int lineNow) {
        return first <= lineNow && lineNow <= lastAfter;
    }
}
