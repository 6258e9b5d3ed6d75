package dev.sledlens.debugfile;

import dev.sledlens.bytes.Lazy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The paths at which the debug files of one binary may lie. */
final class DebugFileLocations {
    private static final Path SYSTEM = Path.of("/usr/lib/debug");

    private final Path binary;
    private final Lazy<Set<Path>> spellings = new Lazy<>();
    private final List<Path> debugDirectories;

    DebugFileLocations(Path binary, List<Path> debugDirectories) {
        this.binary = binary.toAbsolutePath();
        this.debugDirectories = debugDirectories;
    }

    /** The binary as it was named, and behind its symbolic links. */
    Set<Path> spellings() {
        return spellings.get(() -> new LinkedHashSet<>(List.of(binary, real(binary))));
    }

    Path binary() {
        return binary;
    }

    List<Path> debugDirectories() {
        return debugDirectories;
    }

    /** Where gdb looks for the file that a debug link names, and directly in each debug directory. */
    Set<Path> byName(String name) {
        Set<Path> paths = new LinkedHashSet<>();
        for (Path spelling : spellings()) {
            Path folder = folder(spelling);
            add(paths, folder, name);
            add(paths, folder.resolve(".debug"), name);
            for (Path directory : debugDirectories) {
                add(paths, directory, name);
            }
            for (Path root : roots()) {
                add(
                        paths,
                        folder.getNameCount() == 0 ? root : root.resolve(folder.subpath(0, folder.getNameCount())),
                        name);
            }
        }
        return paths;
    }

    /** The places of a file that is named as the binary is, with a suffix. */
    Set<Path> bySuffix(String suffix) {
        Set<Path> paths = new LinkedHashSet<>();
        for (Path spelling : spellings()) {
            paths.addAll(byName(spelling.getFileName() + suffix));
        }
        return paths;
    }

    Set<Path> byBuildId(String id) {
        Set<Path> paths = new LinkedHashSet<>();
        List<Path> roots = new ArrayList<>();
        for (Path spelling : spellings()) {
            roots.add(folder(spelling));
            roots.add(folder(spelling).resolve(".debug"));
        }
        roots.addAll(roots());
        for (Path root : roots) {
            paths.add(root.resolve(".build-id").resolve(id.substring(0, 2)).resolve(id.substring(2) + ".debug"));
        }
        paths.addAll(new DebuginfodCaches(System.getenv()).candidates(id));
        return paths;
    }

    private List<Path> roots() {
        List<Path> roots = new ArrayList<>(debugDirectories);
        roots.add(SYSTEM);
        return roots;
    }

    /** Adds the path that a name stands for, which may come from inside a binary. */
    static void add(Collection<Path> paths, Path folder, String name) {
        try {
            paths.add(folder.resolve(name));
        } catch (InvalidPathException ignored) {
            // No file on this system can have that name.
        }
    }

    static Path folder(Path file) {
        Path folder = file.getParent();
        return folder == null ? file : folder;
    }

    static Path real(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException absent) {
            return file.toAbsolutePath();
        }
    }

    /** Keeps the regular files, since opening a FIFO or a device can block for ever. */
    static List<Path> regularFiles(Collection<Path> paths) {
        List<Path> files = new ArrayList<>();
        for (Path path : paths) {
            if (Files.isRegularFile(path)) {
                files.add(path);
            }
        }
        return files;
    }
}
