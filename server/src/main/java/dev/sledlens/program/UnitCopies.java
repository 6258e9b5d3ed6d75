package dev.sledlens.program;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.dwarf.LineTable;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.RangeReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SourceLine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/** Works out where in the binary, and where in the source, the functions of a unit are. */
final class UnitCopies {
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final LinkedUnit unit;
    private final UnitCode code;
    private final NameReader entryNames = new NameReader();

    UnitCopies(OpenBinary files, InstrumentedFunctions table, LinkedUnit unit, UnitCode code) {
        this.files = files;
        this.table = table;
        this.unit = unit;
        this.code = code;
    }

    /** First one for each subprogram, in their order; then those that only the line table places. */
    List<FunctionCopy> read(Supplier<LineTable> lines, LongPredicate isInNoUnit) {
        List<FunctionCopy> copies = new ArrayList<>();
        long droppedEnd = endOfDroppedCode();
        boolean anyPlaced = false;
        for (Subprogram entry : code.functions()) {
            // An empty function has the address of whatever follows it.
            long address = entry.isEmpty() ? FunctionCopy.DROPPED : entryAddress(entry);
            if (address != FunctionCopy.DROPPED
                    && Long.compareUnsigned(address, droppedEnd) < 0
                    && !hasSymbolAt(address, entry)) {
                address = FunctionCopy.DROPPED;
            }
            copies.add(new FunctionCopy(unit, address, entry.size(), entry.place(), true, entry, copies.size()));
            anyPlaced |= entry.place() != null;
        }
        if (!anyPlaced) {
            addFromLines(lines.get(), copies);
        } else if (!table.hasIds() && unit.wentThroughLinker()) {
            copies.addAll(new UnplacedFunctions(files, table, unit, isInNoUnit).besides(copies, code, lines));
        }
        return copies;
    }

    /** Of the hot and cold parts, the one that the table knows. */
    private long entryAddress(Subprogram entry) {
        long first = FunctionCopy.DROPPED;
        for (int part = 0; part < entry.partCount(); part++) {
            long address = files.functionStart(unit.addresses.toBinary(entry.partAddress(part)), table);
            if (files.isCode(address)) {
                if (entry.partCount() == 1 || table.functionsAt(address).length > 0) {
                    return address;
                }
                first = first == FunctionCopy.DROPPED ? address : first;
            }
        }
        return first;
    }

    /** gold leaves a dropped function at its offset in its section, which in a PIE can be the address of another. */
    private long endOfDroppedCode() {
        boolean anyAtZero = false;
        for (Subprogram entry : code.functions()) {
            anyAtZero |= entry.partCount() > 0 && entry.partAddress(0) == 0;
        }
        long end = 0;
        if (anyAtZero && unit.wentThroughLinker() && !files.isCode(0)) {
            long[] ranges = new RangeReader().of(unit.dwarf);
            for (int i = 0; i < ranges.length; i += 2) {
                end = ranges[i] == 0 ? Math.max(end, ranges[i + 1]) : end;
            }
        }
        return end;
    }

    private boolean hasSymbolAt(long address, Subprogram entry) {
        SymbolTable symbols = files.symbols();
        String name = entryNames.symbol(entry);
        for (int symbol : symbols.startingAt(address)) {
            if (symbols.names().text(symbol).contains(name)) {
                return true;
            }
        }
        // With no name to go by, a function of the table is likelier the unit's own than a coincidence.
        return symbols.containing(address) < 0;
    }

    /** Under -gline-tables-only a function is placed by the first of its rows that has a line. */
    private void addFromLines(LineTable lines, List<FunctionCopy> copies) {
        Map<Long, FunctionCopy> entries = new HashMap<>();
        for (FunctionCopy copy : copies) {
            entries.put(copy.address(), copy);
        }
        SymbolTable symbols = files.symbols();
        SymbolTable.Names names = symbols.names();
        UnitCode.Locator locator = code.locator();
        long previous = 0;
        long end = 0;
        for (int row = 0; row < lines.rowCount(); row++) {
            long address = unit.addresses.toBinary(lines.address(row));
            boolean inLastFunction = address >= previous && address < end;
            // The next rows may be those of another function, which was folded into the same code.
            end = inLastFunction ? end : 0;
            SourceLine place = inLastFunction ? null : lines.place(row);
            previous = inLastFunction || place != null ? address : previous;
            if (place == null) {
                continue;
            }
            int symbol = symbols.containing(address);
            int function = table.functionAround(address);
            long start;
            if (symbol >= 0 && symbols.size(symbol) > 0) {
                start = symbols.address(symbol);
                end = start + symbols.size(symbol);
            } else if (function >= 0) {
                start = table.functionAddress(function);
                end = table.lastSiteAddress(function) + 1;
            } else {
                continue;
            }
            FunctionCopy known = entries.get(start);
            Subprogram entry = known == null ? null : known.entry();
            int subprogram = known == null ? -1 : known.subprogram();
            if ((entry == null || !entry.isArtificial()) && (symbol < 0 || isWritten(names.text(symbol), start))) {
                // A first row that covers no code is the function's own. Any other may lie in inlined code.
                boolean opening = address == start && lines.address(row + 1) == lines.address(row);
                SourceLine own = opening ? place : locator.placeAt(subprogram, lines.address(row), place);
                if (own == null) {
                    end = 0;
                } else {
                    copies.add(new FunctionCopy(unit, start, end - start, own, false, entry, subprogram));
                }
            }
        }
    }

    /** Whether a symbol stands for a function of the source, and not for a cold part or one that the compiler made. */
    private boolean isWritten(String symbol, long address) {
        boolean part = symbol.contains(".cold") || symbol.contains(".__part.");
        return !LinkageNames.isCompilerMade(symbol) && (!part || table.functionsAt(address).length > 0);
    }
}
