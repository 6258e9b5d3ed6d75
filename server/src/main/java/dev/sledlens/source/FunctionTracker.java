package dev.sledlens.source;

import org.jspecify.annotations.Nullable;

/** Where the functions of a compiled text are now. */
public final class FunctionTracker {
    public record Tracked(int line, boolean edited) {}

    private final LineMap lines;

    public FunctionTracker(SourceText compiled, SourceText current, Language language) {
        lines = LineMap.between(compiled, current);
    }

    public @Nullable Tracked track(int compiledLine, String baseName) {
        int line = currentLine(compiledLine);
        return line < 0 ? null : new Tracked(line, !lines.isIdentity());
    }

    public int currentLine(int compiledLine, int functionLine, String baseName) {
        return currentLine(compiledLine);
    }

    public int currentLine(int compiledLine) {
        return lines.currentLine(compiledLine);
    }
}
