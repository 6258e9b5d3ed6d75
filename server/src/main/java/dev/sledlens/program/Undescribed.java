package dev.sledlens.program;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.xray.SledTable;
import org.jspecify.annotations.Nullable;

/**
 * The C++ functions with sleds that no unit describes. The linker keeps one copy of an inline function. If that is from
 * a file compiled without -g, the debug information shows only inlined and dropped copies of a function that is traced.
 */
final class Undescribed {
    private final Program program;
    private final Lazy<LongIntHashMap> symbolByIdentity = new Lazy<>();

    Undescribed(Program program) {
        this.program = program;
    }

    /** The copy that the linker kept, for a function of a header that a unit includes. */
    @Nullable
    Definition keptCopy(Sighting sighting, LinkedUnit unit) {
        int symbol = symbolByIdentity
                .get(() -> program.image.orElse(this::read, new LongIntHashMap()))
                .getOrDefault(sighting.identity(), -1);
        if (symbol == -1) {
            return null;
        }
        SymbolTable symbols = program.image.symbols();
        return new Definition(unit, symbols.address(symbol), symbols.size(symbol), null, true, sighting.entry(), -1);
    }

    private LongIntHashMap read() {
        SledTable table = program.table();
        DebugInfo debug = program.debug();
        SymbolTable symbols = program.image.symbols();
        SymbolTable.Names names = symbols.names();
        LongIntHashMap found = new LongIntHashMap();
        for (int function = 0; function < table.functionCount(); function++) {
            long address = table.functionAddress(function);
            int symbol = debug.unitsAt(address).isEmpty() ? symbols.containing(address) : -1;
            String name = symbol < 0 ? "" : names.text(symbol);
            if (FunctionName.isSharedByUnits(name)) {
                found.put(Sighting.identity(name), symbol);
            }
        }
        return found;
    }
}
