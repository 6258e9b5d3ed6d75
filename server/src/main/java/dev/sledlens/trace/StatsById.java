package dev.sledlens.trace;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A hash table from function ID to statistics. It boxes nothing, so reading a record makes no garbage. */
final class StatsById {
    private static final int GOLDEN_RATIO = 0x9e3779b9;

    private int[] ids = new int[64];
    private @Nullable CallStats[] stats = new CallStats[ids.length];
    private int shift = Integer.numberOfLeadingZeros(ids.length - 1);
    private int size;

    int size() {
        return size;
    }

    @Nullable
    CallStats get(int id) {
        return stats[slot(id)];
    }

    /** The ID must be new. */
    void add(int id, CallStats value) {
        if (++size * 2 > ids.length) {
            grow();
        }
        place(id, value);
    }

    List<CallStats> values() {
        return Arrays.stream(stats).filter(Objects::nonNull).toList();
    }

    int[] sortedIds() {
        int[] sorted = new int[size];
        for (int slot = 0, out = 0; slot < ids.length; slot++) {
            if (stats[slot] != null) {
                sorted[out++] = ids[slot];
            }
        }
        Arrays.sort(sorted);
        return sorted;
    }

    private void grow() {
        int[] oldIds = ids;
        @Nullable CallStats[] oldStats = stats;
        ids = new int[oldIds.length * 2];
        stats = new CallStats[ids.length];
        shift--;
        for (int slot = 0; slot < oldIds.length; slot++) {
            CallStats value = oldStats[slot];
            if (value != null) {
                place(oldIds[slot], value);
            }
        }
    }

    private void place(int id, CallStats value) {
        int slot = slot(id);
        ids[slot] = id;
        stats[slot] = value;
    }

    private int slot(int id) {
        int mask = ids.length - 1;
        int slot = (id * GOLDEN_RATIO) >>> shift;
        while (stats[slot] != null && ids[slot] != id) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
