package dev.sledlens.settings;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** One search for a glob's files. It goes breadth first, so that the bound cuts the deepest. */
final class GlobWalk {
    private record Step(Path path, List<String> segments, int next, boolean throughLink) {}

    private final Deque<Step> steps = new ArrayDeque<>();
    private final Set<List<Object>> entered = new HashSet<>();
    private final Set<Path> files = new TreeSet<>();
    private final SearchedFolders folders;
    private int entriesLeft;

    private GlobWalk(int maxEntries, SearchedFolders folders) {
        this.folders = folders;
        this.entriesLeft = maxEntries;
    }

    static PathPattern.Matches run(Path start, String glob, int maxEntries, SearchedFolders folders) {
        GlobWalk walk = new GlobWalk(maxEntries, folders);
        List<String> alternatives = Glob.alternatives(glob);
        if (!alternatives.contains(glob)) {
            // The braces may be part of a folder's name.
            alternatives.add(glob);
        }
        for (String alternative : alternatives) {
            walk.steps.add(new Step(start, Glob.segments(alternative), 0, false));
        }
        while (!walk.steps.isEmpty()) {
            try {
                walk.take(walk.steps.remove());
            } catch (IOException | DirectoryIteratorException absentOrUnreadable) {
                // Such a path holds no match.
            }
        }
        return new PathPattern.Matches(new ArrayList<>(walk.files), walk.entriesLeft >= 0);
    }

    /** Whether a file or folder has exactly this name, wildcards and all. */
    static boolean existsLiterally(Path folder, String name) {
        try {
            return Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS);
        } catch (InvalidPathException windowsForbidsIt) {
            return false;
        }
    }

    private void take(Step step) throws IOException {
        BasicFileAttributes attributes = folders.visit(step.path());
        if (attributes == null) {
            return;
        }
        if (step.next() == step.segments().size()) {
            if (attributes.isRegularFile() || step.path().toString().endsWith(".dSYM")) {
                files.add(step.path().normalize());
            }
            return;
        }
        if (!attributes.isDirectory()) {
            return;
        }
        String segment = step.segments().get(step.next());
        if (segment.equals(Glob.ANY_FOLDERS)) {
            descend(
                    step,
                    attributes.fileKey() != null
                            ? attributes.fileKey()
                            : step.path().toRealPath());
        } else if (existsLiterally(step.path(), segment)) {
            steps.add(new Step(step.path().resolve(segment), step.segments(), step.next() + 1, false));
        } else if (Glob.firstWildcard(segment) >= 0) {
            list(step, segment, step.next() + 1);
        }
    }

    private void descend(Step step, Object folder) throws IOException {
        // A symlinked folder waits for the steps before it, so that its files are named by their real folder if
        // that is as near. Entering each folder once ends every loop.
        if (!step.throughLink() && Files.isSymbolicLink(step.path())) {
            steps.add(new Step(step.path(), step.segments(), step.next(), true));
        } else if (entered.add(List.of(folder, step.segments(), step.next()))) {
            steps.add(new Step(step.path(), step.segments(), step.next() + 1, false));
            list(step, "*", step.next());
        }
    }

    private void list(Step step, String segment, int next) throws IOException {
        if (--entriesLeft < 0) {
            return;
        }
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(step.path())) {
            for (Path entry : entries) {
                if (--entriesLeft < 0) {
                    return;
                }
                if (Glob.matches(segment, String.valueOf(entry.getFileName()))) {
                    steps.add(new Step(entry, step.segments(), next, false));
                }
            }
        }
    }
}
