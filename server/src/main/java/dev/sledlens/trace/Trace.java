package dev.sledlens.trace;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a log says of each function. It does not change, and any thread may use it. */
public final class Trace {
    private final StatsById functions;
    private final int[] ids;
    private final long records;
    private final long unpaired;
    private final List<String> warnings;

    Trace(StatsById functions, long records, Flaws flaws) {
        this.functions = functions;
        this.ids = functions.sortedIds();
        this.records = records;
        long unpairedRecords = 0;
        long estimated = 0;
        for (CallStats function : functions.values()) {
            unpairedRecords += function.unpaired();
            estimated += function.estimated();
        }
        if (estimated > 0) {
            flaws.warn(Flaws.count(estimated, "call") + " left without an exit record, as by an exception or longjmp;"
                    + " each is timed to the exit of its caller, which may be much later");
        }
        this.unpaired = unpairedRecords;
        this.warnings = flaws.warnings(records > 0);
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
        return unpaired;
    }

    /** One line each, starting with the file's name. */
    public List<String> warnings() {
        return warnings;
    }
}
