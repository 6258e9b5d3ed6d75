package dev.sledlens.discovery;

import dev.sledlens.bytes.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Finds a workspace's instrumented binaries, and keeps up with them at little cost when asked again and again. */
public final class BuildFolderSearch {
    /**
     * What the search knows so far.
     *
     * @param binaries one path for each instrumented file, likely places first
     * @param plainBinaries a few executables and libraries that are not instrumented
     * @param complete false if a bound was hit, or folders are left for the next scan
     * @param asksForSites whether the workspace's build files mention XRay or the flag of another mechanism
     */
    public record Found(List<Path> binaries, List<Path> plainBinaries, boolean complete, boolean asksForSites) {}

    private final WatchedTree tree;

    /**
     * The predicate sees only ELF and Mach-O executables and libraries and kernel modules, and each again when it changes. It may refuse
     * one with a BadInputException or FileChangedException.
     */
    public BuildFolderSearch(Path root, Predicate<Path> isInstrumented) {
        this.tree = new WatchedTree(root, isInstrumented, WatchedTree.MAX_ENTRIES);
    }

    /** After a cancellation through {@code progress}, the next scan goes on where this one stopped. */
    public synchronized Found scan(Progress progress) {
        return tree.update(progress);
    }

    /** Makes the next scan see every change so far, and not only those in the places whose turn it is. */
    public synchronized void catchUp() {
        tree.lookEverywhere();
    }

    /** Whether the last scan left folders for the next. A caller that does not poll scans until this is false. */
    public synchronized boolean hasFoldersLeft() {
        return tree.hasUnread();
    }
}
