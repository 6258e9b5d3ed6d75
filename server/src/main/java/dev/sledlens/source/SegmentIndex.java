package dev.sledlens.source;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks a name up in the tables of all segments of a text, and returns the entries in text order. */
final class SegmentIndex<V> {
    /** A keystroke asks for a segment's names and must not pay for merging the tables. A whole view asks for all. */
    private static final int LOOKUPS_BEFORE_MERGING = 256;

    private final List<Map<String, List<V>>> tables;
    private @Nullable Map<String, List<V>> merged;
    private int lookups;

    SegmentIndex(List<Map<String, List<V>>> tables) {
        this.tables = tables;
        merged = tables.size() == 1 ? tables.get(0) : null;
    }

    synchronized List<V> get(String name) {
        if (merged == null && ++lookups > LOOKUPS_BEFORE_MERGING) {
            merged = merge();
        }
        if (merged != null) {
            return merged.getOrDefault(name, List.of());
        }
        List<V> found = new ArrayList<>();
        for (Map<String, List<V>> table : tables) {
            found.addAll(table.getOrDefault(name, List.of()));
        }
        return found;
    }

    private Map<String, List<V>> merge() {
        Map<String, List<V>> all = new HashMap<>();
        for (Map<String, List<V>> table : tables) {
            table.forEach((name, entries) -> all.merge(name, entries, SegmentIndex::concatenated));
        }
        return all;
    }

    private static <V> List<V> concatenated(List<V> first, List<V> second) {
        List<V> both = new ArrayList<>(first);
        both.addAll(second);
        return both;
    }
}
