package dev.sledlens.program;

import dev.sledlens.debugfile.AddressMap;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.model.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * One unit's compiled copy of a function.
 *
 * @param address where it starts in the binary, or {@link #DROPPED}
 * @param exact false if only the line table places it, at or after its opening brace
 * @param holder its index among the unit's subprograms, or -1 if it has no entry
 */
record Definition(
        LinkedUnit unit,
        long address,
        long size,
        @Nullable SourceLine place,
        boolean exact,
        @Nullable Subprogram entry,
        int holder) {
    static final long DROPPED = AddressMap.NONE;

    boolean isLinked() {
        return address != DROPPED;
    }

    boolean hasPlaceOf(Definition other) {
        return place != null
                && other.place != null
                && place.line() == other.place.line()
                && place.file().name().equals(other.place.file().name());
    }
}
