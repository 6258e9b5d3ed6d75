package dev.sledlens.instrumentfunctions;

import com.carrotsearch.hppc.LongLongHashMap;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.model.LinkageNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Leads from the rarely run code that a compiler moved to a symbol {@code NAME.cold} back to its function. The exit
 * for an exception lies there. For one thread.
 */
final class ColdParts {
    private final SymbolTable symbols;
    private @Nullable LongLongHashMap functionByPart;

    ColdParts(SymbolTable symbols) {
        this.symbols = symbols;
    }

    /** The address itself, unless a cold part starts there. */
    long functionOf(long address) {
        if (functionByPart == null) {
            functionByPart = read();
        }
        return functionByPart.getOrDefault(address, address);
    }

    private LongLongHashMap read() {
        SymbolTable.Names names = symbols.names();
        Map<String, List<Integer>> partsByFunction = new HashMap<>();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            String name = names.text(symbol);
            if (LinkageNames.isColdPart(name)) {
                partsByFunction
                        .computeIfAbsent(name.substring(0, name.lastIndexOf(".cold")), function -> new ArrayList<>())
                        .add(symbol);
            }
        }
        LongLongHashMap functions = new LongLongHashMap();
        for (int symbol = 0; symbol < symbols.count() && !partsByFunction.isEmpty(); symbol++) {
            for (int part : partsByFunction.getOrDefault(names.text(symbol), List.of())) {
                // A static function of the part's own file comes first in the table, and outranks any other.
                String file = symbols.file(symbol);
                if (file == null || file.equals(symbols.file(part))) {
                    functions.putIfAbsent(symbols.address(part), symbols.address(symbol));
                }
            }
        }
        return functions;
    }
}
