package dev.sledlens.program;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongLongHashMap;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.dwarf.LineTable;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SourceLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Supplier;

/**
 * Places the functions that GCC found to be identical to another ({@code -fipa-icf}). Each gets code and a site of its
 * own, of which its debug entry says nothing. Only a row of the line table leads from that code to its name.
 */
final class IdenticalFunctions {
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final LinkedUnit unit;
    private final LongPredicate isInNoUnit;

    /** The table must be in address order, as one without IDs is. */
    IdenticalFunctions(OpenBinary files, InstrumentedFunctions table, LinkedUnit unit, LongPredicate isInNoUnit) {
        this.files = files;
        this.table = table;
        this.unit = unit;
        this.isInNoUnit = isInNoUnit;
    }

    /** Those of the unit, given the functions that its entries describe. */
    List<FunctionCopy> besides(List<FunctionCopy> described, Supplier<LineTable> readLines) {
        LongLongHashMap sizes = undescribed(described);
        List<FunctionCopy> copies = new ArrayList<>();
        LineTable lines = sizes.isEmpty() ? LineTable.EMPTY : readLines.get();
        for (int row = 0; row + 1 < lines.rowCount(); row++) {
            long address = files.functionStart(lines.address(row), table);
            // Of the rows at one address, the first ones may still belong to the function before.
            SourceLine place = lines.address(row + 1) > lines.address(row) ? lines.placeAt(lines.address(row)) : null;
            if (place != null && sizes.containsKey(address)) {
                copies.add(new FunctionCopy(unit, address, sizes.remove(address), place, false, null, -1));
            }
        }
        return copies;
    }

    /** The sizes, by address, of the table's other functions in the unit's code. */
    private LongLongHashMap undescribed(List<FunctionCopy> described) {
        LongHashSet known = new LongHashSet(described.size());
        for (FunctionCopy copy : described) {
            known.add(copy.address());
        }
        LongLongHashMap sizes = new LongLongHashMap();
        SymbolTable symbols = files.symbols();
        SymbolTable.Names names = symbols.names();
        long[] ranges = unit.dwarf.ranges();
        for (int i = 0; i < ranges.length; i += 2) {
            long start = files.functionStart(ranges[i], table);
            int function = files.isCode(start) ? lastFunction(ranges[i + 1]) : -1;
            for (; function >= 0 && table.functionAddress(function) >= start; function--) {
                long address = table.functionAddress(function);
                int symbol = known.add(address) ? symbols.containing(address) : -1;
                if (symbol >= 0 && !LinkageNames.isCompilerMade(names.text(symbol))) {
                    sizes.put(address, symbols.size(symbol));
                }
            }
        }
        return sizes;
    }

    /** The unit's ranges may leave such a function out as well, so those that follow and lie in no unit count too. */
    private int lastFunction(long end) {
        int function = table.functionBefore(end - 1);
        while (function + 1 < table.functionCount() && isInNoUnit.test(table.functionAddress(function + 1))) {
            function++;
        }
        return function;
    }
}
