package dev.sledlens.program;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.xray.SledTable;
import java.util.BitSet;
import java.util.List;

/** Which units hold a program's functions with sleds, and which of those functions lie in none. */
public final class Coverage {
    private final DebugInfo debug;
    private final BitSet units = new BitSet();
    private final IntArrayList outside = new IntArrayList();

    public Coverage(Program program) {
        debug = program.debug();
        SledTable table = program.table();
        for (int function = 0; function < table.functionCount(); function++) {
            List<LinkedUnit> holders = debug.unitsAt(table.functionAddress(function));
            if (holders.isEmpty()) {
                outside.add(function);
            } else {
                units.set(holders.get(0).index);
            }
        }
    }

    public List<Sources.Compilation> compilations() {
        return units.stream()
                .mapToObj(index -> debug.units.get(index).dwarf)
                .map(unit -> new Sources.Compilation(unit.mainFile(), unit.compilationFolder()))
                .toList();
    }

    public int[] functionsOutside() {
        return outside.toArray();
    }
}
