package dev.sledlens.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads and writes the XRay attributes of functions. */
public final class Attributes {
    public enum Mode {
        ALWAYS,
        NEVER
    }

    public record Edit(int line, int column, int endLine, int endColumn, String text) {}

    private Attributes() {}

    public static List<Edit> instrument(
            SourceText text, Language language, int line, String baseName, Mode mode, boolean noInline) {
        return List.of();
    }

    public static @Nullable Mode declared(SourceOutline outline, int line, String baseName) {
        return null;
    }
}
