package dev.sledlens.program;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.xray.SledTable;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The lines of many functions and their sleds, from one pass over their units. */
public final class AllPlaces {
    /** Up to here, finding each function's unit is quicker than reading all units. */
    private static final int FEW = 200;

    private final Program program;
    private final SledTable table;
    private final @Nullable SourceFile[] files;
    private final int[] lines;
    private final int[] owners;
    private final int[] aliases;
    private final int[] sledLines;
    private final BitSet inexact = new BitSet();

    public AllPlaces(Program program, int[] functions) {
        this.program = program;
        table = program.table();
        files = new SourceFile[table.functionCount()];
        lines = new int[files.length];
        owners = new int[files.length];
        Arrays.fill(owners, Integer.MAX_VALUE);
        aliases = new int[files.length];
        Arrays.fill(aliases, -1);
        sledLines = new int[table.sledCount()];
        DebugInfo debug = program.debug();
        if (functions.length > FEW) {
            Parallel.forEach(debug.units.size(), Progress.NONE, i -> addUnit(debug.units.get(i)));
            return;
        }
        FunctionNames names = new FunctionNames(program);
        for (int function : functions) {
            Definition definition = Functions.definition(function, table, debug);
            if (definition != null) {
                LinkedUnit unit = definition.unit();
                add(function, definition, new SledLocator(table, debug.decoded(unit), debug.lines(unit)), names);
            }
        }
    }

    public @Nullable SourceLine place(int function) {
        SourceFile file = files[function];
        return file == null ? null : new SourceLine(file, lines[function]);
    }

    /** False if the line is that of the opening brace or later. */
    public boolean isExact(int function) {
        return !inexact.get(function);
    }

    /** In the function's file; 0 if unknown. */
    public int sledLine(int sled) {
        return sledLines[sled];
    }

    /** The function's own symbol, if several share its address; otherwise -1. */
    int alias(int function) {
        return aliases[function];
    }

    private void addUnit(LinkedUnit unit) {
        FunctionNames names = new FunctionNames(program);
        DebugInfo debug = program.debug();
        DecodedUnit decoded = debug.decode(unit);
        SledLocator locator = new SledLocator(table, decoded, debug.readLines(unit));
        for (Definition definition : decoded.definitions) {
            int[] functions = definition.isLinked() ? table.functionsAt(definition.address()) : new int[0];
            for (int function : functions) {
                Definition own = functions.length == 1 ? definition : Functions.definition(function, table, debug);
                if (own != null && own.unit() == unit) {
                    add(function, own, locator, names);
                }
            }
        }
    }

    private void add(int function, Definition definition, SledLocator locator, FunctionNames names) {
        SourceLine place = definition.place();
        if (place != null) {
            store(
                    function,
                    definition,
                    place,
                    names.aliasSymbol(definition),
                    program.image.orElseUnchecked(() -> locator.lines(definition, function), new int[0]));
        }
    }

    /** Of several units that claim a function the first in link order has the copy that was kept. */
    private synchronized void store(
            int function, Definition definition, SourceLine place, int alias, int[] ownSledLines) {
        if (definition.unit().index < owners[function]) {
            owners[function] = definition.unit().index;
            files[function] = place.file();
            aliases[function] = alias;
            lines[function] = place.line();
            inexact.set(function, !definition.exact());
            System.arraycopy(ownSledLines, 0, sledLines, table.firstSled(function), ownSledLines.length);
        }
    }
}
