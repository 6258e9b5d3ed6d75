package dev.sledlens.source;

import org.jspecify.annotations.Nullable;

/** Where functions stand in a text. */
public final class SourceOutline {
    public record Span(int line, int start, int end) {}

    public record Extent(int firstLine, int lastLine) {}

    private final SourceText text;
    private final Language language;

    SourceOutline(SourceText text, Language language) {
        this.text = text;
        this.language = language;
    }

    public static SourceOutline of(SourceText text, Language language) {
        return text.outline(language);
    }

    public @Nullable Span name(int line, String baseName) {
        int start = text.line(line).indexOf(baseName);
        return start < 0 ? null : new Span(line, start, start + baseName.length());
    }

    public boolean mentions(int line, String baseName) {
        return name(line, baseName) != null;
    }

    public Extent extent(int line, String baseName) {
        return new Extent(line, line);
    }

    Language language() {
        return language;
    }
}
