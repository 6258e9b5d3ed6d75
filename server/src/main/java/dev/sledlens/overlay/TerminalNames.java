package dev.sledlens.overlay;

import dev.sledlens.model.FunctionName;
import dev.sledlens.text.Escapes;
import java.io.File;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * How a table spells names and paths: short for a reader at a terminal, whole for a pipe.
 *
 * @param folder the working directory, or null for a pipe
 */
public record TerminalNames(@Nullable Path folder) {
    private static final int MAX_NAME = 72;

    String name(FunctionName name) {
        return folder == null ? name.orUnnamed() : Escapes.clipped(name.shortened(), MAX_NAME);
    }

    /** {@code file} is a path that the build recorded, perhaps on another system. */
    String place(@Nullable String file, @Nullable Integer line) {
        if (file == null) {
            return "no source line";
        }
        String prefix = folder == null ? "" : folder + File.separator;
        return (file.startsWith(prefix) ? file.substring(prefix.length()) : file) + (line == null ? "" : ":" + line);
    }
}
