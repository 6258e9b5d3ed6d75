package dev.sledlens.program;

import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.xray.SledTable;
import java.nio.file.Path;

/** Refuses a map that was extracted from another build, since its addresses would put IDs on the wrong functions. */
final class MapCheck {
    private MapCheck() {}

    static void verify(Program program, Path map) {
        SledTable table = program.table();
        SymbolTable symbols = program.image.symbols();
        boolean hasCode = program.binary().sections().stream().anyMatch(Section::executable);
        for (int function = 0; function < table.functionCount() && hasCode; function++) {
            long address = table.functionAddress(function);
            int symbol = symbols.containing(address);
            boolean insideAnother = symbol >= 0 && symbols.size(symbol) > 0 && symbols.address(symbol) != address;
            // Linkers leave the entries of dropped code at address 0.
            if (address != 0 && (insideAnother || !program.image.isCode(address))) {
                throw new BadInputException(
                        map.toString(),
                        "is from another build: no function of " + program.path() + " starts at 0x"
                                + Long.toHexString(address) + ", where it has #" + table.id(function));
            }
        }
    }
}
