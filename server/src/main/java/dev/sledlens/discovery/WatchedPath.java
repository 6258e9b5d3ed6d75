package dev.sledlens.discovery;

import dev.sledlens.bytes.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A file or folder that the search polls, and its state when last read. */
final class WatchedPath implements Comparable<WatchedPath> {
    /** Why the path is watched. */
    enum Role {
        CANDIDATE,
        /** A build file that a person wrote. */
        BUILD_SCRIPT,
        /** A build file that a build system wrote. */
        GENERATED,
        /** A file that every build touches, such as .ninja_log. */
        BUILD_MARKER
    }

    /** What the path was found to be when last read. */
    enum Verdict {
        NOTHING,
        FOLDER,
        INSTRUMENTED,
        PLAIN,
        ASKS_FOR_SITES
    }

    /** What a folder holds, for the entries in it. */
    enum FolderType {
        SOURCES,
        BUILD,
        CARGO_PROFILE,
        CARGO_EXAMPLES
    }

    final Path path;
    final String name;
    final Role role;
    final @Nullable WatchedPath parent;
    final int depth;
    final boolean countsAsBuilt;
    /** How unlikely a place this is: 0 for a build folder in the root, and more for each step away from one. */
    int distance;

    Verdict verdict = Verdict.NOTHING;
    FolderType place = FolderType.SOURCES;
    Map<Path, WatchedPath> children = Map.of();
    /** A folder with a Makefile or objects in it, where a program may appear even outside a build folder. */
    boolean seesBuilds;

    @Nullable
    FileStamp stamp;

    boolean isFolder;
    boolean isLink;
    /** False until it is read, and while it could change again without a change of its stamp. */
    boolean settled;

    boolean removed;

    WatchedPath(Path path, String name, Role role, @Nullable WatchedPath parent) {
        this.path = path;
        this.name = name;
        this.role = role;
        this.parent = parent;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.countsAsBuilt =
                FileNameRules.isBuildFolder(name) || (parent != null && parent.place != FolderType.SOURCES);
        if (parent != null) {
            boolean likely = FileNameRules.isBuildFolder(name) || FileNameRules.isOutputFolder(name);
            this.distance = parent.distance + (likely ? 0 : parent.place == FolderType.SOURCES ? 2 : 1);
        }
    }

    /** Takes a new stamp, through a symlink, and says whether it differs. A FIFO or a device has none. */
    boolean restamp() {
        FileStamp before = stamp;
        stamp = null;
        isFolder = false;
        try {
            BasicFileAttributes attributes =
                    Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            isLink = attributes.isSymbolicLink();
            if (isLink) {
                attributes = Files.readAttributes(path, BasicFileAttributes.class);
            }
            isFolder = attributes.isDirectory();
            if (isFolder || attributes.isRegularFile()) {
                stamp = new FileStamp(attributes);
            }
        } catch (IOException absentOrLoop) {
            // It stays watched: a dangling bazel-bin comes to life with the next build.
        }
        return stamp == null ? before != null : !stamp.equals(before);
    }

    /** Whether its time is within this much of now, either way, since a file server's clock may be ahead. */
    boolean changedWithin(long millis) {
        return stamp != null
                && Math.abs(System.currentTimeMillis() - stamp.modified().toMillis()) < millis;
    }

    boolean isInBuildFolder() {
        return place != FolderType.SOURCES || (parent != null && parent.place != FolderType.SOURCES);
    }

    /** A log that a running program writes in a build folder is no sign of a build. */
    boolean changesWithBuilds() {
        return role == Role.BUILD_MARKER || (verdict != Verdict.NOTHING && isInBuildFolder());
    }

    /** The likelier place first. */
    @Override
    public int compareTo(WatchedPath other) {
        if (distance != other.distance) {
            return Integer.compare(distance, other.distance);
        }
        return depth != other.depth ? Integer.compare(depth, other.depth) : path.compareTo(other.path);
    }
}
