package dev.sledlens.functions;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.DecodedUnit;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a table's functions are declared, noted a unit at a time. A search or a listing touches more units than the
 * cache holds, so this outlives them, in arrays.
 */
final class FunctionPlaces {
    /** For more functions than this, reading all units is quicker than finding the unit of each. */
    private static final int MAX_LOOKUPS = 2000;

    private static final int NO_UNIT = Integer.MAX_VALUE;

    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final DebugInfo debug;
    private final @Nullable SourceFile[] sourceFiles;
    private final int[] lines;
    private final int[] units;
    private final int[] subprograms;
    private final BitSet inexact = new BitSet();

    /** Only for the few functions that the symbol table would give another's name. */
    private final Map<Integer, String> entryNames = new HashMap<>();

    private final BitSet unitsRead = new BitSet();

    /** Is told of each function's site lines, from any thread. A later call for a function replaces an earlier. */
    interface SiteLineSink {
        void accept(int function, int[] lines);
    }

    FunctionPlaces(OpenBinary files, InstrumentedFunctions table, DebugInfo debug) {
        this.files = files;
        this.table = table;
        this.debug = debug;
        sourceFiles = new SourceFile[table.functionCount()];
        lines = new int[sourceFiles.length];
        subprograms = new int[sourceFiles.length];
        units = new int[sourceFiles.length];
        Arrays.fill(units, NO_UNIT);
    }

    /** Reads the units of some functions, on all cores. With a sink, it finds the lines of their sites on the way. */
    void read(int[] functions, @Nullable SiteLineSink siteLines, Progress progress) {
        List<LinkedUnit> wanted = new ArrayList<>(functions.length > MAX_LOOKUPS ? debug.units() : unitsOf(functions));
        wanted.removeIf(unit -> siteLines == null && isRead(unit));
        Parallel.forEach(wanted.size(), progress, i -> read(wanted.get(i), wanted.size(), siteLines));
    }

    synchronized @Nullable SourceLine declaredAt(int function) {
        SourceFile file = sourceFiles[function];
        return file == null ? null : new SourceLine(file, lines[function]);
    }

    synchronized @Nullable DebugReference entry(int function) {
        return units[function] == NO_UNIT
                ? null
                : new DebugReference(
                        units[function],
                        subprograms[function],
                        !inexact.get(function),
                        entryNames.getOrDefault(function, ""));
    }

    /** One unit for each function, except for folded code: GNU ld lets every unit claim an inline function. */
    private Set<LinkedUnit> unitsOf(int[] functions) {
        Set<LinkedUnit> found = new LinkedHashSet<>();
        for (int function : functions) {
            long address = table.functionAddress(function);
            List<LinkedUnit> claimants = debug.unitsAt(address);
            boolean folded = table.functionsAt(address).length > 1;
            found.addAll(folded || claimants.isEmpty() ? claimants : claimants.subList(0, 1));
        }
        return found;
    }

    private void read(LinkedUnit unit, int passSize, @Nullable SiteLineSink sink) {
        DecodedUnit decoded = debug.decoded(unit, passSize);
        SiteLocator locator = sink == null ? null : new SiteLocator(files, unit, decoded, debug.lines(unit, passSize));
        SymbolNames names = new SymbolNames(files, table, () -> debug);
        for (FunctionCopy each : decoded.copies) {
            int[] functions = each.isLinked() ? table.functionsAt(each.address()) : new int[0];
            for (int function : functions) {
                FunctionCopy copy = functions.length == 1 ? each : debug.copyOf(table, function);
                SourceLine place = copy == null ? null : copy.place();
                if (copy != null && place != null && copy.unit() == unit) {
                    int[] siteLines = locator == null
                            ? new int[0]
                            : locator.linesOf(table.sites(function), place, copy.subprogram());
                    store(function, copy, place, names.entryNameIfNeeded(copy), siteLines, sink);
                }
            }
        }
        markRead(unit);
    }

    /** Of several units that claim a function, the first in link order has the copy that was kept. */
    private synchronized void store(
            int function,
            FunctionCopy copy,
            SourceLine place,
            String entryName,
            int[] siteLines,
            @Nullable SiteLineSink sink) {
        int unit = copy.unit().index;
        if (unit < units[function]) {
            units[function] = unit;
            subprograms[function] = copy.subprogram();
            sourceFiles[function] = place.file();
            lines[function] = place.line();
            inexact.set(function, !copy.exact());
            entryNames.compute(function, (unused, old) -> entryName.isEmpty() ? null : entryName);
        }
        if (sink != null
                && unit == units[function]
                && copy.subprogram() == subprograms[function]
                && place.line() == lines[function]) {
            sink.accept(function, siteLines);
        }
    }

    private synchronized boolean isRead(LinkedUnit unit) {
        return unitsRead.get(unit.index);
    }

    private synchronized void markRead(LinkedUnit unit) {
        unitsRead.set(unit.index);
    }
}
