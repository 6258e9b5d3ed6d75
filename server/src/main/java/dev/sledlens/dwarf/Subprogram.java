package dev.sledlens.dwarf;

import dev.sledlens.model.SourceLine;
import org.jspecify.annotations.Nullable;

/** A function's entry: a compiled copy, or the origin of inlined copies. Its names are read by a {@link NameReader}. */
public final class Subprogram {
    /** Where a name is stored. */
    record StoredName(UnitLayout unit, int form, long value) {}

    private final long[] ranges;
    private final @Nullable SourceLine place;
    private final boolean artificial;
    final @Nullable StoredName name;
    final @Nullable StoredName linkageName;

    Subprogram(
            long[] ranges,
            @Nullable SourceLine place,
            boolean artificial,
            @Nullable StoredName name,
            @Nullable StoredName linkageName) {
        this.ranges = ranges;
        this.place = place;
        this.artificial = artificial;
        this.name = name;
        this.linkageName = linkageName;
    }

    /** The line of its name in its definition. */
    public @Nullable SourceLine place() {
        return place;
    }

    /** Whether the compiler made it, as it makes implicit constructors. */
    public boolean isArtificial() {
        return artificial;
    }

    /** The number of address ranges: more than one where hot and cold code were split, and none for an origin. */
    public int partCount() {
        return ranges.length / 2;
    }

    public long partAddress(int part) {
        return ranges[2 * part];
    }

    /** The bytes of code in all parts. */
    public long size() {
        long size = 0;
        for (int i = 0; i < ranges.length; i += 2) {
            size += ranges[i + 1] - ranges[i];
        }
        return size;
    }

    /** Whether it was compiled, and to nothing. An assembler gives no size and no place to a function that has code. */
    public boolean isEmpty() {
        return partCount() == 1 && size() == 0 && place() != null;
    }

    boolean holds(long address) {
        return AddressRanges.contain(ranges, address);
    }
}
