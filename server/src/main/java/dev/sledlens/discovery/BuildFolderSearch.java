package dev.sledlens.discovery;

import dev.sledlens.bytes.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Finds a workspace's instrumented binaries. */
public final class BuildFolderSearch {
    public record Found(List<Path> binaries, List<Path> plainBinaries, boolean complete, boolean usesXRay) {}

    public BuildFolderSearch(Path root, Predicate<Path> isInstrumented) {}

    public Found scan(Progress progress) {
        return new Found(List.of(), List.of(), false, false);
    }

    /** Whether the last scan left folders for the next. A caller that does not poll scans until this is false. */
    public boolean hasFoldersLeft() {
        return false;
    }
}
