package dev.sledlens.program;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.xray.SledTable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Pairs the functions of the sled table with those of the source. That is one to one, except where the linker folded
 * identical functions: their sleds then repeat in the table, in link order, whether next to each other or apart.
 */
final class Functions {
    private Functions() {}

    /** A function's sleds, each once. */
    static int[] sleds(SledTable table, int function) {
        int first = table.firstSled(function);
        int end = first + 1;
        while (end < table.endSled(function) && !repeats(table, first, end)) {
            end++;
        }
        int[] sleds = new int[end - first];
        for (int i = 0; i < sleds.length; i++) {
            sleds[i] = first + i;
        }
        return sleds;
    }

    /** Whether the sleds at an address stand in the table more than once, under one ID or several. */
    static boolean isRepeated(SledTable table, long address) {
        return copyCount(table, address) > 1;
    }

    static int copyCount(SledTable table, long address) {
        return copies(table, table.functionsAt(address)).length;
    }

    static boolean isFolded(SledTable table, int function) {
        return table.functionsAt(table.functionAddress(function)).length > 1;
    }

    /** The function of the table whose ID the code at an address reports, or -1: the runtime patches the last in. */
    static int tracedAt(SledTable table, long address) {
        int[] functions = table.functionsAt(address);
        return functions.length == 0 ? -1 : functions[functions.length - 1];
    }

    static @Nullable Definition definition(int function, SledTable table, DebugInfo debug) {
        long address = table.functionAddress(function);
        if (!isFolded(table, function)) {
            return debug.firstDefinitionAt(address);
        }
        List<Definition> definitions = debug.definitionsAt(address);
        int[] copies = copies(table, table.functionsAt(address));
        for (int i = 0; i < copies.length && copies.length == definitions.size(); i++) {
            if (copies[i] == function) {
                return definitions.get(i);
            }
        }
        return definitions.isEmpty() ? null : definitions.get(0);
    }

    /** Each function once for each time that its sleds stand in the table. */
    private static int[] copies(SledTable table, int[] functions) {
        IntArrayList copies = new IntArrayList();
        for (int function : functions) {
            int first = table.firstSled(function);
            for (int sled = first; sled < table.endSled(function); sled++) {
                if (repeats(table, first, sled)) {
                    copies.add(function);
                }
            }
        }
        return copies.toArray();
    }

    private static boolean repeats(SledTable table, int first, int sled) {
        return table.address(sled) == table.address(first) && table.kind(sled) == table.kind(first);
    }
}
