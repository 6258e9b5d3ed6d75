package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a log says of each function. It does not change, and any thread may use it. */
public final class Profile {
    private final IntObjectHashMap<CallStats> functions;
    private final int[] ids;
    private final long records;
    private final List<String> warnings;

    Profile(IntObjectHashMap<CallStats> functions, long records, List<String> warnings) {
        this.functions = functions;
        this.ids = functions.keys().toArray();
        Arrays.sort(ids);
        this.records = records;
        this.warnings = warnings;
    }

    public Profile withWarnings(List<String> lines) {
        return new Profile(functions, records, lines);
    }

    /** The packed IDs of the functions that have a record, in ascending order. */
    public int[] ids() {
        return ids.clone();
    }

    /** Null for a function without records. One whose records could not be paired has a count of 0. */
    public @Nullable CallStats calls(int packedId) {
        return functions.get(packedId);
    }

    /** Entries, exits and events. A logged argument is part of its entry. */
    public long records() {
        return records;
    }

    /** Entries without an exit, and exits without an entry. */
    public long unpaired() {
        return Arrays.stream(ids).mapToLong(id -> functions.get(id).unpaired()).sum();
    }

    /** The calls that left without an exit record. */
    public long estimated() {
        return Arrays.stream(ids).mapToLong(id -> functions.get(id).estimated()).sum();
    }

    /** One line each, starting with the file's name. */
    public List<String> warnings() {
        return warnings;
    }
}
