package dev.sledlens.settings;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The settings of one workspace folder, with every local path made absolute.
 *
 * @param binaries empty if the build folders are to be searched
 * @param sourceMap from a folder as the build host spelt it to a local one, in the order written
 * @param required names or globs of the functions that must be instrumented
 */
public record Settings(
        List<BinarySetting> binaries,
        Map<String, Path> sourceMap,
        List<Path> debugDirectories,
        List<PathPattern> traces,
        List<String> required,
        @Nullable Path baseline,
        NoSledLenses noSledLenses,
        boolean inlayHints,
        boolean uprobeLenses) {
    public static final Settings DEFAULTS =
            new Settings(List.of(), Map.of(), List.of(), List.of(), List.of(), null, NoSledLenses.AUTO, true, false);
}
