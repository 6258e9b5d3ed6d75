package dev.sledlens.program;

import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.text.Words;
import java.nio.file.Path;

/** Refuses a map that was extracted from another build, since its addresses would put IDs on the wrong functions. */
final class MapCheck {
    private MapCheck() {}

    static void verify(OpenBinary files, InstrumentedFunctions table, Path map) {
        SymbolTable symbols = files.symbols();
        boolean hasCode = files.binary.sections().stream().anyMatch(Section::executable);
        for (int function = 0; function < table.functionCount() && hasCode; function++) {
            long address = table.functionAddress(function);
            int symbol = symbols.containing(address);
            boolean insideAnother = symbol >= 0 && symbols.size(symbol) > 0 && symbols.address(symbol) != address;
            // Linkers leave the entries of dropped code at address 0.
            if (address != 0 && (insideAnother || !files.isCode(address))) {
                throw new BadInputException(
                        map.toString(),
                        "is from another build: no function of " + files.source.binary() + " starts at "
                                + Words.hex(address) + ", where it has #" + table.id(function));
            }
        }
    }
}
