package dev.sledlens.sourcemap;

import dev.sledlens.model.SourceFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A source path as the build host spelt it. */
final class RecordedPath {
    /** Bazel compiles there to hide its sandbox. Here it would be the server's own folder. */
    private static final String OWN_FOLDER = "/proc/self/cwd/";

    final SourceFile file;
    final boolean absolute;

    /** Without "." and "..", leading ones too. */
    final List<String> parts;

    private final boolean fromWindows;

    RecordedPath(SourceFile file) {
        this.file = file;
        boolean hidden = file.path().startsWith(OWN_FOLDER);
        absolute = !hidden && SourceFile.isAbsolute(file.path());
        fromWindows = isFromWindows(file.path());
        List<String> all = PathParts.of(hidden ? file.path().substring(OWN_FOLDER.length()) : file.path());
        parts = all.subList(all.lastIndexOf("..") + 1, all.size());
    }

    private static boolean isFromWindows(String path) {
        return path.startsWith(":", 1)
                || path.startsWith("//")
                || (path.startsWith("/mnt/") && path.startsWith("/", 6));
    }

    /** How many of its last names a local path shares. */
    int commonEnd(List<String> local) {
        int count = 0;
        while (count < Math.min(parts.size(), local.size())
                && same(parts.get(parts.size() - 1 - count), local.get(local.size() - 1 - count))) {
            count++;
        }
        return count;
    }

    int commonStart(RecordedPath other) {
        int count = 0;
        while (absolute == other.absolute
                && count < Math.min(parts.size(), other.parts.size())
                && same(parts.get(count), other.parts.get(count))) {
            count++;
        }
        return count;
    }

    /** The file itself, if this is the machine that it was built on. */
    @Nullable
    Path asItStands(Path root) {
        return absolute ? LocalFiles.existing(root, file.path()) : null;
    }

    /** Where the longest matching entry of {@code sourceMap} puts it: the local folder, and the rest of the path. */
    Map.@Nullable Entry<Path, String> mapped(Map<String, Path> sourceMap) {
        Map.Entry<Path, String> best = null;
        for (Map.Entry<String, Path> entry : sourceMap.entrySet()) {
            String from = entry.getKey().replace('\\', '/');
            String rest = after(PathParts.normalize(from), PathParts.normalize(file.path()));
            // "/ci/build" maps "/ci/build/../src/a.c" too.
            rest = rest != null ? rest : after(PathParts.normalize(from), file.path());
            if (rest != null && (best == null || rest.length() < best.getValue().length())) {
                best = Map.entry(entry.getValue(), rest);
            }
        }
        return best;
    }

    private @Nullable String after(String folder, String path) {
        if (folder.isEmpty()) {
            return SourceFile.isAbsolute(path) ? null : path;
        }
        String start = folder.endsWith("/") ? folder : folder + "/";
        return path.regionMatches(fromWindows, 0, start, 0, start.length()) ? path.substring(start.length()) : null;
    }

    private boolean same(String first, String second) {
        return fromWindows ? first.equalsIgnoreCase(second) : first.equals(second);
    }
}
