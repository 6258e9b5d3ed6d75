package dev.sledlens.program;

import dev.sledlens.bytes.Lazy;
import dev.sledlens.debugfile.AddressMap;
import dev.sledlens.dwarf.Unit;

/** A unit, and how its addresses become the binary's. */
final class LinkedUnit {
    /** Its position in link order. */
    final int index;

    final Unit dwarf;
    final AddressMap addresses;
    final Lazy<Sources.UnitState> state = new Lazy<>();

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
}
