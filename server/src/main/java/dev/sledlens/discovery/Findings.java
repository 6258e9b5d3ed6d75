package dev.sledlens.discovery;

import dev.sledlens.discovery.BuildFolderSearch.Found;
import dev.sledlens.discovery.Entry.Kind;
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

/** The entries that matter to the caller. Their summary is made again only after a change. */
final class Findings {
    static final int MAX_PLAIN_BINARIES = 5;

    private final Set<Entry> instrumented = new HashSet<>();
    private final Set<Entry> plain = new HashSet<>();
    private final Set<Entry> mentions = new HashSet<>();
    private @Nullable Found summary;

    void add(Entry entry) {
        Set<Entry> set = setOf(entry.kind);
        if (set != null && set.add(entry)) {
            summary = null;
        }
    }

    void remove(Entry entry) {
        Set<Entry> set = setOf(entry.kind);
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

    private @Nullable Set<Entry> setOf(Kind kind) {
        if (kind == Kind.INSTRUMENTED) {
            return instrumented;
        }
        return kind == Kind.PLAIN ? plain : kind == Kind.MENTIONS_XRAY ? mentions : null;
    }

    /** Likely places first, and one name for each file: its own before a symlink's. */
    private static List<Path> distinctFiles(Set<Entry> entries) {
        List<Entry> sorted = new ArrayList<>(entries);
        Collections.sort(sorted);
        Map<Object, Entry> files = new LinkedHashMap<>();
        for (Entry entry : sorted) {
            Object identity = identity(entry);
            Entry rival = files.get(identity);
            if (rival == null || (rival.isLink && !entry.isLink)) {
                files.put(identity, entry);
            }
        }
        List<Path> paths = new ArrayList<>();
        for (Entry entry : files.values()) {
            paths.add(entry.path);
        }
        return paths;
    }

    private static Object identity(Entry entry) {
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
