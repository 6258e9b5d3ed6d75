package dev.sledlens.sourcemap;

import dev.sledlens.bytes.RealPath;
import java.io.IOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for source files on this machine. */
public final class LocalFiles {
    private static final int MAX_ENTRIES = 50_000;
    private static final int MAX_DEPTH = 16;

    final Path rootAsOpened;
    final Path root;
    private @Nullable Map<String, List<Path>> byName;

    /** All binaries of a workspace folder share one, so that it is walked once. */
    public LocalFiles(Path root) {
        this.rootAsOpened = root;
        this.root = RealPath.of(root);
    }

    /** The real path of a regular file, or null. The text may be anything that a binary holds. */
    static @Nullable Path existing(Path folder, String path) {
        try {
            Path file = folder.resolve(path);
            // A folder before ".." may be gone, as a deleted build folder is.
            Path found = Files.isRegularFile(file) ? file : file.normalize();
            return Files.isRegularFile(found) ? found.toRealPath() : null;
        } catch (IOException | InvalidPathException unusable) {
            return null;
        }
    }

    static @Nullable Path existing(Path folder, List<String> parts, int from) {
        return existing(folder, String.join("/", parts.subList(from, parts.size())));
    }

    static boolean haveSameBytes(Path first, Path second) {
        try {
            return Files.mismatch(first, second) < 0;
        } catch (IOException unreadable) {
            return false;
        }
    }

    static List<String> parts(Path path) {
        List<String> parts = new ArrayList<>();
        path.forEach(part -> parts.add(part.toString()));
        return parts;
    }

    /** The workspace's files of a name in any letter case, from one bounded walk. The last resort. */
    synchronized List<Path> named(String name) {
        if (byName == null) {
            byName = walk();
        }
        return byName.getOrDefault(name.toLowerCase(Locale.ROOT), List.of());
    }

    private Map<String, List<Path>> walk() {
        Map<String, List<Path>> found = new HashMap<>();
        try {
            Files.walkFileTree(root, Set.of(), MAX_DEPTH, new SimpleFileVisitor<>() {
                private int entries;

                @Override
                public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                    String name = String.valueOf(folder.getFileName());
                    boolean skipped = !folder.equals(root) && (name.startsWith(".") || name.equals("node_modules"));
                    return skipped ? FileVisitResult.SKIP_SUBTREE : count();
                }

                @Override
                public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
                    if (attributes.isRegularFile()) {
                        found.computeIfAbsent(name, unused -> new ArrayList<>()).add(file);
                    }
                    return count();
                }

                @Override
                public FileVisitResult visitFileFailed(Path file, IOException failure) {
                    return count();
                }

                private FileVisitResult count() {
                    return ++entries < MAX_ENTRIES ? FileVisitResult.CONTINUE : FileVisitResult.TERMINATE;
                }
            });
        } catch (IOException unreadable) {
            // What was seen until then is still of use.
        }
        return found;
    }
}
