package dev.sledlens.program;

import dev.sledlens.dwarf.LineTable;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.model.SourceLine;
import dev.sledlens.xray.SledTable;
import org.jspecify.annotations.Nullable;

/** Finds the lines of sleds in one unit. For one thread. */
final class SledLocator {
    private final SledTable table;
    private final LineTable lines;
    private final UnitCode.@Nullable Locator locator;

    SledLocator(SledTable table, DecodedUnit unit, LineTable lines) {
        this.table = table;
        this.locator = unit.code == null ? null : unit.code.locator();
        this.lines = lines;
    }

    /** A sled's line in the file of its function, or 0. In inlined code it is that of the outermost call. */
    int line(Definition definition, int sled) {
        SourceLine function = definition.place();
        if (function == null || locator == null) {
            return 0;
        }
        if (table.kind(sled).isEntry()) {
            return function.line();
        }
        long address = definition.unit().addresses.toDwarf(table.address(sled));
        // Functions that were folded into one code each have a row there. A function's own is the nearest below it.
        SourceLine row = null;
        for (SourceLine each : lines.placesAt(address)) {
            row = mayBeIn(definition, each) && (row == null || each.line() < row.line()) ? each : row;
        }
        SourceLine place = locator.placeAt(definition.holder(), address, row);
        return place != null && mayBeIn(definition, place) ? place.line() : 0;
    }

    private static boolean mayBeIn(Definition definition, SourceLine place) {
        SourceLine function = definition.place();
        return function != null && place.line() >= function.line() && isSameFile(place, function);
    }

    int[] lines(Definition definition, int function) {
        int[] found = Functions.sleds(table, function);
        for (int i = 0; i < found.length; i++) {
            found[i] = line(definition, found[i]);
        }
        return found;
    }

    /** After link-time optimization two units may spell one file's path differently. */
    private static boolean isSameFile(SourceLine first, SourceLine second) {
        return first.file().path().equals(second.file().path())
                || (!first.file().md5().isEmpty()
                        && first.file().md5().equals(second.file().md5()));
    }
}
