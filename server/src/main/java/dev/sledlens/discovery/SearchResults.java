package dev.sledlens.discovery;

import dev.sledlens.discovery.BuildFolderSearch.Found;
import dev.sledlens.discovery.WatchedPath.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The binaries and build files found so far. Their summary is made again only after a change. */
final class SearchResults {
    static final int MAX_PLAIN_BINARIES = 5;

    private final Set<WatchedPath> instrumented = new HashSet<>();
    private final Set<WatchedPath> plain = new HashSet<>();
    private final Set<WatchedPath> mentions = new HashSet<>();
    private @Nullable Found summary;

    void add(WatchedPath entry) {
        Set<WatchedPath> set = setOf(entry.verdict);
        if (set != null && set.add(entry)) {
            summary = null;
        }
    }

    void remove(WatchedPath entry) {
        Set<WatchedPath> set = setOf(entry.verdict);
        if (set != null && set.remove(entry)) {
            summary = null;
        }
    }

    boolean hasBinaries() {
        return !instrumented.isEmpty();
    }

    Found summary(boolean complete) {
        if (summary == null || summary.complete() != complete) {
            List<Path> examples = distinctFiles(plain);
            summary = new Found(
                    List.copyOf(distinctFiles(instrumented)),
                    List.copyOf(examples.subList(0, Math.min(examples.size(), MAX_PLAIN_BINARIES))),
                    complete,
                    !mentions.isEmpty());
        }
        return summary;
    }

    private @Nullable Set<WatchedPath> setOf(Verdict verdict) {
        if (verdict == Verdict.INSTRUMENTED) {
            return instrumented;
        }
        return verdict == Verdict.PLAIN ? plain : verdict == Verdict.ASKS_FOR_SITES ? mentions : null;
    }

    /** Likely places first, and one name for each file: its own before a symlink's. */
    private static List<Path> distinctFiles(Set<WatchedPath> entries) {
        List<WatchedPath> sorted = new ArrayList<>(entries);
        Collections.sort(sorted);
        Map<Object, WatchedPath> files = new LinkedHashMap<>();
        for (WatchedPath entry : sorted) {
            Object identity = identity(entry);
            WatchedPath rival = files.get(identity);
            if (rival == null || (rival.isLink && !entry.isLink)) {
                files.put(identity, entry);
            }
        }
        List<Path> paths = new ArrayList<>();
        for (WatchedPath entry : files.values()) {
            paths.add(entry.path);
        }
        return paths;
    }

    private static Object identity(WatchedPath entry) {
        // The whole stamp, because a deleted file's key soon goes to another. Windows gives no key.
        if (entry.stamp != null && entry.stamp.key() != null) {
            return entry.stamp;
        }
        try {
            return entry.path.toRealPath();
        } catch (IOException gone) {
            return entry.path;
        }
    }
}
