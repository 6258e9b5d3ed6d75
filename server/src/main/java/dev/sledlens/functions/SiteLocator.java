package dev.sledlens.functions;

import dev.sledlens.dwarf.LineTable;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.model.Site;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DecodedUnit;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the lines of the sites of one unit's functions. For one thread. */
final class SiteLocator {
    private final OpenBinary files;
    private final LinkedUnit unit;
    private final LineTable lines;
    private final UnitCode.@Nullable Locator locator;

    SiteLocator(OpenBinary files, LinkedUnit unit, DecodedUnit decoded, LineTable lines) {
        this.files = files;
        this.unit = unit;
        this.locator = decoded.code == null ? null : decoded.code.locator();
        this.lines = lines;
    }

    /** For each site its line in the file of its function, or 0. In inlined code it is that of the outermost call. */
    int[] linesOf(List<Site> sites, SourceLine declaredAt, int subprogram) {
        int[] found = new int[sites.size()];
        return files.orElseUnchecked(
                () -> {
                    for (int i = 0; i < found.length; i++) {
                        found[i] = lineOf(sites.get(i), i == 0, declaredAt, subprogram);
                    }
                    return found;
                },
                found);
    }

    private int lineOf(Site site, boolean first, SourceLine function, int subprogram) {
        if (locator == null || (first && site.kind().isEntry())) {
            return locator == null ? 0 : function.line();
        }
        return lineAt(unit.addresses.toDwarf(site.address()), function, subprogram);
    }

    /** The same for any instruction of a function, by its address in the debug information. */
    int lineAt(long address, SourceLine function, int subprogram) {
        // Functions that were folded into one code each have a row there. A function's own is the nearest below it.
        SourceLine row = null;
        for (SourceLine each : lines.placesAt(address)) {
            row = mayBeIn(function, each) && (row == null || each.line() < row.line()) ? each : row;
        }
        SourceLine place = locator == null ? null : locator.placeAt(subprogram, address, row);
        return place != null && mayBeIn(function, place) ? place.line() : 0;
    }

    /** After link-time optimization two units may spell one file's path differently, so a checksum counts too. */
    private static boolean mayBeIn(SourceLine function, SourceLine place) {
        SourceFile file = function.file();
        return place.line() >= function.line()
                && (file.path().equals(place.file().path())
                        || (!file.md5().isEmpty()
                                && file.md5().equals(place.file().md5())));
    }
}
