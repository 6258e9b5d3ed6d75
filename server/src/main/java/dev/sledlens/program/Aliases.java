package dev.sledlens.program;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.xray.SledTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * The symbols that share their address with another. lld and mold mark a folded function's debug entry as dropped, and
 * only its symbol still says where its code went.
 */
final class Aliases {
    private final Image image;
    private final Lazy<Index> index = new Lazy<>();
    private final Lazy<Set<Long>> namelessSizes = new Lazy<>();

    private record Index(SortedKeys keys, IntArrayList symbols) {}

    Aliases(Image image) {
        this.image = image;
    }

    /** Tells compiled copies apart: the variants of a destructor have one identity, but mostly not one size. */
    static long key(long identity, long size) {
        return identity * 31 + size;
    }

    /** A copy that a unit has as dropped, at the address of each function that it may have been folded into. */
    List<Definition> foldedCopies(long identity, Definition copy) {
        SymbolTable symbols = image.symbols();
        Index known =
                index.get(() -> image.orElse(this::read, new Index(new SortedKeys(new long[0]), new IntArrayList())));
        List<Definition> found = new ArrayList<>();
        for (int position : known.keys().positionsOf(key(identity, copy.size()))) {
            int symbol = known.symbols().get(position);
            long address = symbols.address(symbol);
            // Another unit may have a static function of the same name, even one from a file of the same name.
            String file = FunctionName.isSharedByUnits(symbols.names().text(symbol)) ? null : symbols.file(symbol);
            if (file == null || file.endsWith(copy.unit().dwarf.mainFile().name())) {
                if (file != null && !found.isEmpty() && found.get(0).address() != address) {
                    return List.of();
                }
                found.add(new Definition(copy.unit(), address, copy.size(), copy.place(), true, copy.entry(), -1));
            }
        }
        return found;
    }

    /** With --gc-sections mold drops a folded function's symbol too. Its repeated sleds are all that is left of it. */
    boolean hasNamelessCopyOfSize(long size, SledTable table) {
        return namelessSizes
                .get(() -> image.orElse(() -> readNamelessSizes(table), Set.of()))
                .contains(size);
    }

    private Set<Long> readNamelessSizes(SledTable table) {
        Set<Long> sizes = new HashSet<>();
        for (int function = 0; function < table.functionCount(); function++) {
            long address = table.functionAddress(function);
            int copies = table.patchedId(function) == table.id(function) ? Functions.copyCount(table, address) : 0;
            if (copies > 1) {
                SymbolTable symbols = image.symbols();
                int[] named = symbols.startingAt(address);
                Set<Long> identities = new HashSet<>();
                for (int symbol : named) {
                    identities.add(Sighting.identity(symbols.names().text(symbol)));
                }
                if (named.length > 0 && identities.size() < copies) {
                    sizes.add(symbols.size(named[0]));
                }
            }
        }
        return sizes;
    }

    private Index read() {
        SymbolTable symbols = image.symbols();
        SymbolTable.Names names = symbols.names();
        LongArrayList keys = new LongArrayList();
        IntArrayList aliases = new IntArrayList();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            if (symbols.startingAt(symbols.address(symbol)).length > 1) {
                keys.add(key(Sighting.identity(names.text(symbol)), symbols.size(symbol)));
                aliases.add(symbol);
            }
        }
        return new Index(new SortedKeys(keys.toArray()), aliases);
    }
}
