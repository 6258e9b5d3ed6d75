package dev.sledlens.view;

import dev.sledlens.model.FunctionChange;
import dev.sledlens.profile.Profile;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is loaded.
 *
 * @param otherBuilds binaries that were passed over for another build of the same name
 * @param unopened those of very many binaries that nothing has needed yet
 */
public record StatusView(
        List<LoadedStatus> binaries,
        List<Path> otherBuilds,
        List<Path> unopened,
        @Nullable LoadedStatus selected,
        @Nullable TraceStatus trace,
        @Nullable Path baseline,
        List<Problem> problems) {

    /**
     * One binary.
     *
     * @param kind "executable", "library" or "object"
     * @param slices the architectures of a universal file
     * @param lastRebuild null until two builds have been compared
     */
    public record LoadedStatus(
            BinaryInfo binary,
            String architecture,
            String kind,
            String mechanism,
            int functions,
            int sites,
            int probes,
            @Nullable Path map,
            List<Path> debugFiles,
            List<String> slices,
            FunctionChange.@Nullable Counts lastRebuild) {}

    /** {@code outdated} says that a binary was rebuilt since the log was loaded. */
    public record TraceStatus(Path path, Profile profile, boolean outdated) {}
}
