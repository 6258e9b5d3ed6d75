package dev.sledlens.debugfile;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Finds a by-product of the build by the path that the build recorded, which may be relative or lead to where the tree
 * once was. Each tail of the path is tried from the binary's folder, those above it, and the debug directories.
 */
final class MovedFiles {
    private static final int MAX_TAIL = 32;

    private final Set<Path> bases = new LinkedHashSet<>();
    // Thousands of files share a few folders.
    private final Map<String, List<Path>> folders = new ConcurrentHashMap<>();

    MovedFiles(DebugFileLocations places) {
        for (Path binary : places.spellings()) {
            bases.add(DebugFileLocations.folder(binary));
        }
        bases.addAll(places.debugDirectories());
        for (Path binary : places.spellings()) {
            for (Path above = binary.getParent(); above != null; above = above.getParent()) {
                bases.add(above);
            }
        }
    }

    static boolean isAbsolute(String path) {
        return path.startsWith("/") || path.startsWith("\\") || path.startsWith(":", 1);
    }

    /** The regular files that may be the one meant, the likeliest first. */
    List<Path> candidates(String recorded) {
        String path = recorded.replace('\\', '/');
        int nameStart = path.lastIndexOf('/') + 1;
        String folder = path.substring(0, nameStart);
        List<Path> existing = folders.get(folder);
        if (existing == null) {
            existing = existingFolders(folder);
            folders.put(folder, existing);
        }
        List<Path> paths = new ArrayList<>();
        for (Path each : existing) {
            DebugFileLocations.add(paths, each, path.substring(nameStart));
        }
        return DebugFileLocations.regularFiles(paths);
    }

    private List<Path> existingFolders(String folder) {
        List<Integer> tailStarts = new ArrayList<>();
        for (int slash = folder.lastIndexOf('/'); slash >= 0 && tailStarts.size() < MAX_TAIL; ) {
            tailStarts.add(0, slash + 1);
            slash = folder.lastIndexOf('/', slash - 1);
        }
        tailStarts.add(0, 0);
        Set<Path> paths = new LinkedHashSet<>();
        for (int start : tailStarts) {
            for (Path base : bases) {
                DebugFileLocations.add(paths, base, folder.substring(start));
            }
        }
        Set<Path> existing = new LinkedHashSet<>();
        for (Path path : paths) {
            if (Files.isDirectory(path)) {
                existing.add(DebugFileLocations.real(path));
            }
        }
        return List.copyOf(existing);
    }
}
