package dev.sledlens.program;

import dev.sledlens.dwarf.LineTable;
import dev.sledlens.dwarf.Place;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.xray.SledTable;
import org.jspecify.annotations.Nullable;

/** Finds the lines of sleds in one unit. For one thread. */
final class SledLocator {
    private final SledTable table;
    private final UnitCode.@Nullable Locator locator;

    SledLocator(SledTable table, DecodedUnit unit, LineTable lines) {
        this.table = table;
        this.locator = unit.code == null ? null : unit.code.locator(lines);
    }

    /** A sled's line in the file of its function, or 0. In inlined code it is that of the outermost call. */
    int line(Definition definition, int sled) {
        Place function = definition.place();
        if (function == null || locator == null) {
            return 0;
        }
        if (table.kind(sled).isEntry()) {
            return function.line();
        }
        Place place =
                locator.placeAt(definition.holder(), definition.unit().addresses.toDwarf(table.address(sled)));
        // A line above the function's own is that of another function, which was folded into the same code.
        return place != null && place.line() >= function.line() && isSameFile(place, function) ? place.line() : 0;
    }

    int[] lines(Definition definition, int function) {
        int[] lines = Functions.sleds(table, function);
        for (int i = 0; i < lines.length; i++) {
            lines[i] = line(definition, lines[i]);
        }
        return lines;
    }

    /** After link-time optimization two units may spell one file's path differently. */
    private static boolean isSameFile(Place first, Place second) {
        return first.file().path().equals(second.file().path())
                || (!first.file().md5().isEmpty()
                        && first.file().md5().equals(second.file().md5()));
    }
}
