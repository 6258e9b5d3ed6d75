package dev.sledlens.program;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What to load a program from.
 *
 * @param map a YAML map to use in place of the binary's own sled table
 * @param architecture the slice of a universal file
 * @param uprobes whether every function symbol counts as a site
 */
public record ProgramFiles(
        Path binary, @Nullable Path map, @Nullable String architecture, List<Path> debugDirectories, boolean uprobes) {
    /** As {@code equals}, which the JVM takes 30 ms to link for a record. */
    public boolean sameAs(ProgramFiles other) {
        return binary.equals(other.binary)
                && Objects.equals(map, other.map)
                && Objects.equals(architecture, other.architecture)
                && debugDirectories.equals(other.debugDirectories)
                && uprobes == other.uprobes;
    }
}
