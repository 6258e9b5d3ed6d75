package dev.sledlens.program;

import dev.sledlens.debugfile.AddressMap;
import dev.sledlens.dwarf.Unit;
import dev.sledlens.sourcemap.RecordedSources;

/** A unit, and how its addresses become the binary's. */
public final class LinkedUnit {
    /** Its position in link order. */
    public final int index;

    public final Unit dwarf;
    public final AddressMap addresses;

    LinkedUnit(int index, Unit dwarf, AddressMap addresses) {
        this.index = index;
        this.dwarf = dwarf;
        this.addresses = addresses;
    }

    /** False for an object file's, whose functions may each have moved elsewhere, and none of which is marked dropped. */
    @SuppressWarnings("ReferenceEquality") // The one instance is the mark.
    boolean wentThroughLinker() {
        return addresses == AddressMap.IDENTITY;
    }

    RecordedSources.Compilation compilation() {
        return new RecordedSources.Compilation(dwarf.mainFile(), dwarf.compilationFolder());
    }
}
