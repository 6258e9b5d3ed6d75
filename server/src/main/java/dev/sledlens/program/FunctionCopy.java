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
 * @param subprogram its index among the unit's subprograms, or -1 if it is none of them
 */
public record FunctionCopy(
        LinkedUnit unit,
        long address,
        long size,
        @Nullable SourceLine place,
        boolean exact,
        @Nullable Subprogram entry,
        int subprogram) {
    static final long DROPPED = AddressMap.NONE;

    public boolean isLinked() {
        return address != DROPPED;
    }

    boolean hasPlaceOf(FunctionCopy other) {
        return place != null
                && other.place != null
                && place.line() == other.place.line()
                && place.file().name().equals(other.place.file().name());
    }
}
