package dev.sledlens.program;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.LongIntMap;
import org.jspecify.annotations.Nullable;

/**
 * The symbols that share their address with another. lld marks a folded function's debug entry as dropped, and only
 * its symbol still says where its code went.
 */
final class Aliases {
    private final Image image;
    private final Memo<LongIntMap> byIdentity = new Memo<>();

    Aliases(Image image) {
        this.image = image;
    }

    /** The copy that a unit has as dropped, at the address of the function that it was folded into. */
    @Nullable
    Definition foldedCopy(Sighting sighting) {
        Definition copy = sighting.copy();
        if (copy == null || copy.isLinked()) {
            return null;
        }
        SymbolTable symbols = image.symbols();
        int symbol = byIdentity.get(this::read).get(sighting.identity());
        if (symbol == LongIntMap.ABSENT || symbols.size(symbol) != copy.size()) {
            return null;
        }
        // Another unit may have a static function of the same name.
        String file = symbols.file(symbol);
        if (file != null && !file.endsWith(copy.unit().dwarf.mainFile().name())) {
            return null;
        }
        return new Definition(copy.unit(), symbols.address(symbol), copy.size(), copy.place(), true, copy.entry(), -1);
    }

    private LongIntMap read() {
        return image.orElse(
                () -> {
                    SymbolTable symbols = image.symbols();
                    SymbolTable.Names names = symbols.names();
                    LongIntMap found = new LongIntMap();
                    for (int symbol = 0; symbol < symbols.count(); symbol++) {
                        if (symbols.startingAt(symbols.address(symbol)).length > 1) {
                            found.put(Sighting.identity(names.text(symbol)), symbol);
                        }
                    }
                    return found;
                },
                new LongIntMap());
    }
}
