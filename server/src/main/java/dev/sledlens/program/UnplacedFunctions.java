package dev.sledlens.program;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongLongHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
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
import java.util.List;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Places by the line table the functions with sites that GCC's debug entries do not place: a lambda, whose entry has no
 * line, and a function that is identical to another ({@code -fipa-icf}), whose entry has no code.
 */
final class UnplacedFunctions {
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final LinkedUnit unit;
    private final LongPredicate isInNoUnit;

    /** The table must be in address order, as one without IDs is. */
    UnplacedFunctions(OpenBinary files, InstrumentedFunctions table, LinkedUnit unit, LongPredicate isInNoUnit) {
        this.files = files;
        this.table = table;
        this.unit = unit;
        this.isInNoUnit = isInNoUnit;
    }

    /** Those of the unit, given the functions that its entries describe. */
    List<FunctionCopy> besides(List<FunctionCopy> described, UnitCode code, Supplier<LineTable> readLines) {
        LongLongHashMap sizes = undescribed(described);
        LongObjectHashMap<FunctionCopy> lambdas = lambdas(described);
        List<FunctionCopy> copies = new ArrayList<>();
        LineTable lines = sizes.isEmpty() && lambdas.isEmpty() ? LineTable.EMPTY : readLines.get();
        for (int row = 0; row + 1 < lines.rowCount(); row++) {
            long at = lines.address(row);
            // Of the rows at one address, the first ones may still belong to the function before.
            SourceLine place = lines.address(row + 1) > at ? lines.placeAt(at) : null;
            long address = files.functionStart(at, table);
            FunctionCopy lambda = place == null ? null : lambdas.remove(address);
            if (lambda != null) {
                SourceLine own = opening(lines, row, code.locator().placeAt(lambda.subprogram(), at, place));
                copies.add(
                        new FunctionCopy(unit, address, lambda.size(), own, true, lambda.entry(), lambda.subprogram()));
            } else if (place != null && sizes.containsKey(address)) {
                copies.add(new FunctionCopy(unit, address, sizes.remove(address), place, false, null, -1));
            }
        }
        return copies;
    }

    /**
     * The line on which a function opens. Without a prologue, its first instruction belongs to a later line, and only an
     * earlier row at the same address tells. Rows there that still belong to the function before repeat its last line.
     */
    private static @Nullable SourceLine opening(LineTable lines, int lastRow, @Nullable SourceLine firstInstruction) {
        int row = lastRow;
        while (row > 0 && lines.address(row - 1) == lines.address(lastRow)) {
            row--;
        }
        while (row > 0 && row < lastRow && Objects.equals(lines.place(row), lines.place(row - 1))) {
            row++;
        }
        SourceLine first = lines.place(row);
        boolean opens = first != null
                && firstInstruction != null
                && first.file().equals(firstInstruction.file())
                && first.line() < firstInstruction.line();
        return opens ? first : firstInstruction;
    }

    /** GCC calls the function behind a lambda's function pointer _FUN. */
    private static boolean isLambda(String name) {
        return name.startsWith("operator()") || name.equals("_FUN");
    }

    private LongObjectHashMap<FunctionCopy> lambdas(List<FunctionCopy> described) {
        LongObjectHashMap<FunctionCopy> byAddress = new LongObjectHashMap<>();
        NameReader names = new NameReader();
        for (FunctionCopy copy : described) {
            Subprogram entry = copy.entry();
            if (copy.place() == null
                    && entry != null
                    && table.tracedAt(copy.address()) >= 0
                    && isLambda(names.name(entry))) {
                byAddress.put(copy.address(), copy);
            }
        }
        return byAddress;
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
        long[] ranges = new RangeReader().of(unit.dwarf);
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
