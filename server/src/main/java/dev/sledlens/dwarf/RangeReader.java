package dev.sledlens.dwarf;

import org.jspecify.annotations.Nullable;

/** Reads where units have their code, quickest in link order. For one thread. */
public final class RangeReader {
    private @Nullable UnitReader reader;

    /** The begin and end of each piece of a unit's code. */
    public long[] of(Unit unit) {
        reader = UnitReader.after(reader, unit.layout);
        reader.cursors.keepNoPages(unit.layout.sections().rnglists(), Cursors.PAGE_SIZE);
        return AddressRanges.of(unit.root, reader);
    }
}
