package dev.sledlens.sourcemap;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A recorded path and a local file that end alike, and the evidence for and against their being one file. */
final class PathSuffixMatch {
    private static final int MAX_WITNESSES = 24;

    /** What the program's other sources say of a match, weakest first. */
    enum Support {
        NONE,
        /** Nothing speaks against it. */
        POSSIBLE,
        /** Another source is where the match would put it. */
        WITNESSED
    }

    final RecordedPath recorded;

    /** How many last names the paths share. */
    final int shared;

    private final Path local;
    private final Path root;
    private final List<Path> anchors;

    /** The recorded names before the shared ones would stand for this folder. */
    private final Path target;

    /** {@code anchors} are the folders that builds usually run in: the workspace's and the binary's. */
    PathSuffixMatch(RecordedPath recorded, Path local, int shared, Path root, List<Path> anchors) {
        this.recorded = recorded;
        this.local = local;
        this.shared = shared;
        this.root = root;
        this.anchors = anchors;
        Path folder = local;
        for (int i = 0; i < shared && folder.getParent() != null; i++) {
            folder = folder.getParent();
        }
        target = folder;
    }

    /** Whether all of a relative path is shared, so that no longer match is possible. */
    boolean isWhole() {
        return !recorded.absolute && shared == recorded.parts.size();
    }

    /** The setting that would make it a fact. */
    String asSourceMap() {
        return SourceMapAdvice.entry(
                PathParts.normalize(recorded.file.path() + "/..".repeat(shared)),
                String.join("/", LocalFiles.parts(root.relativize(target))));
    }

    /** Whether the recorded path ends in all of the file's path inside the workspace. */
    boolean spansWorkspace() {
        return local.startsWith(root) && root.startsWith(target);
    }

    /** Whether an end of the recorded path leads here from the workspace by a symlink, as Bazel's include paths do. */
    boolean isLinkedTo() {
        for (int from = 0; from <= recorded.parts.size() - shared; from++) {
            boolean plain = from == recorded.parts.size() - shared && target.equals(root);
            if (!plain && local.equals(LocalFiles.existing(root, recorded.parts, from))) {
                return true;
            }
        }
        return false;
    }

    /** A different file of the workspace that fits as well, unless a build's usual folders decide for this one. */
    @Nullable
    Path equalAmong(Supplier<List<Path>> namesakes, List<RecordedPath> unitFiles) {
        if (anchors.contains(target) || spansWorkspace()) {
            return null;
        }
        Support own = support(unitFiles);
        for (Path other : namesakes.get()) {
            if (recorded.commonEnd(LocalFiles.parts(other)) >= shared
                    && !LocalFiles.haveSameBytes(local, other)
                    && new PathSuffixMatch(recorded, other, shared, root, anchors)
                                    .support(unitFiles)
                                    .compareTo(own)
                            >= 0) {
                return other;
            }
        }
        return null;
    }

    /** Whether another local file shares more of the path, or as much from an anchor and passes a test. */
    boolean hasRival(Predicate<Path> asGood) {
        int prefix = recorded.parts.size() - shared;
        for (Path folder = local.getParent(); folder != null && folder.startsWith(root); folder = folder.getParent()) {
            if (hasLongerMatch(folder, prefix)) {
                return true;
            }
        }
        for (Path anchor : anchors) {
            Path other = anchors.contains(target) ? null : LocalFiles.existing(anchor, recorded.parts, prefix);
            if (hasLongerMatch(anchor, prefix) || (other != null && !other.equals(local) && asGood.test(other))) {
                return true;
            }
        }
        return false;
    }

    private boolean hasLongerMatch(Path folder, int prefix) {
        for (int from = 0; from < prefix; from++) {
            Path other = LocalFiles.existing(folder, recorded.parts, from);
            if (other != null && !other.equals(local)) {
                return true;
            }
        }
        return false;
    }

    /** Without a checksum to confirm it: whether the program's other sources are where the match would put them. */
    Support support(List<RecordedPath> unitFiles) {
        int prefix = recorded.parts.size() - shared;
        boolean inSourceTree = false;
        int asked = 0;
        for (int i = 0; i < unitFiles.size() && asked < MAX_WITNESSES; i++) {
            RecordedPath other = unitFiles.get(i);
            if (other.absolute == recorded.absolute
                    && recorded.commonStart(other) >= prefix
                    && other.parts.size() > prefix) {
                inSourceTree = true;
                asked++;
                if (!other.parts.equals(recorded.parts) && LocalFiles.existing(target, other.parts, prefix) != null) {
                    return Support.WITNESSED;
                }
            }
        }
        // A checksum that differs may mean an edit, or a namesake: a bare name is too little to say which.
        boolean enough = anchors.contains(target)
                || shared > 1
                || isWhole()
                || recorded.file.md5().isEmpty();
        return inSourceTree && enough && !isContradicted(unitFiles, prefix) ? Support.POSSIBLE : Support.NONE;
    }

    /** Whether other sources show the workspace to be another folder of the build's, where this file is not. */
    private boolean isContradicted(List<RecordedPath> unitFiles, int prefix) {
        int step = unitFiles.size() / MAX_WITNESSES + 1;
        for (int i = 0; i < unitFiles.size(); i += step) {
            RecordedPath other = unitFiles.get(i);
            Path itself = other.asItStands(root);
            if (itself != null && itself.startsWith(root) && recorded.absolute && !spansWorkspace()) {
                return true;
            }
            int common = Math.min(recorded.commonStart(other), prefix - 1);
            for (int from = other.absolute ? 1 : 0; from <= common && from < other.parts.size(); from++) {
                if (other.absolute == recorded.absolute && LocalFiles.existing(root, other.parts, from) != null) {
                    return true;
                }
            }
        }
        return false;
    }
}
