package dev.sledlens.functions;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Asks the symbol table which copy of a function the linker kept, where the debug information does not say. */
final class KeptCopies {
    /** The symbols that share their address with another, by {@link #key}. */
    private record Aliases(SortedKeys keys, IntArrayList symbols) {}

    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final DebugInfo debug;
    private final boolean linked;
    private final Lazy<Aliases> aliases = new Lazy<>();
    private final Lazy<LongIntHashMap> undescribedSymbols = new Lazy<>();

    KeptCopies(OpenBinary files, InstrumentedFunctions table, DebugInfo debug, boolean linked) {
        this.files = files;
        this.table = table;
        this.debug = debug;
        this.linked = linked;
    }

    /** Tells compiled copies apart: the variants of a destructor have one canonical name, but mostly not one size. */
    static long key(long nameHash, long size) {
        return nameHash * 31 + size;
    }

    /**
     * A dropped copy, at the address of each function that it may have been folded into. lld and mold mark a folded
     * function's debug entry as dropped, and only its symbol still says where its code went.
     */
    List<FunctionCopy> foldedInto(FunctionOccurrence dropped) {
        FunctionCopy copy = Objects.requireNonNull(dropped.copy());
        SymbolTable symbols = files.symbols();
        Aliases known = aliases.get(
                () -> files.orElse(this::readAliases, new Aliases(new SortedKeys(new long[0]), new IntArrayList())));
        List<FunctionCopy> found = new ArrayList<>();
        for (int position : known.keys().positionsOf(key(dropped.nameHash(), copy.size()))) {
            int symbol = known.symbols().get(position);
            long address = symbols.address(symbol);
            // Another unit may have a static function of the same name, even one from a file of the same name.
            String file = LinkageNames.isSharedByUnits(symbols.names().text(symbol)) ? null : symbols.file(symbol);
            if (file == null || file.endsWith(copy.unit().dwarf.mainFile().name())) {
                if (file != null && !found.isEmpty() && found.get(0).address() != address) {
                    return List.of();
                }
                found.add(new FunctionCopy(copy.unit(), address, copy.size(), copy.place(), true, copy.entry(), -1));
            }
        }
        return found;
    }

    /**
     * The kept copy of a header's function, if that is from a file compiled without -g. The debug information then has
     * only inlined and dropped copies of a function that the binary has.
     */
    @Nullable
    FunctionCopy withoutDebugInfo(FunctionOccurrence occurrence, LinkedUnit includer) {
        int symbol = undescribedSymbols
                .get(() -> files.orElse(this::readUndescribed, new LongIntHashMap()))
                .getOrDefault(occurrence.nameHash(), -1);
        if (symbol < 0) {
            return null;
        }
        SymbolTable symbols = files.symbols();
        return new FunctionCopy(
                includer, symbols.address(symbol), symbols.size(symbol), null, true, occurrence.entry(), -1);
    }

    /** In a file that is not linked yet, the global symbol by which a linker will merge a copy with others. */
    @Nullable
    String symbolToBeMerged(FunctionCopy copy) {
        int symbol = linked ? -1 : files.symbols().containing(copy.address());
        return symbol < 0 || files.symbols().isLocal(symbol)
                ? null
                : files.symbols().names().text(symbol);
    }

    private Aliases readAliases() {
        SymbolTable symbols = files.symbols();
        SymbolTable.Names names = symbols.names();
        LongArrayList keys = new LongArrayList();
        IntArrayList found = new IntArrayList();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            if (symbols.startingAt(symbols.address(symbol)).length > 1) {
                keys.add(key(LinkageNames.hash(names.text(symbol)), symbols.size(symbol)));
                found.add(symbol);
            }
        }
        return new Aliases(new SortedKeys(keys.toArray()), found);
    }

    private LongIntHashMap readUndescribed() {
        LongIntHashMap found = new LongIntHashMap();
        SymbolTable symbols = files.symbols();
        SymbolTable.Names names = symbols.names();
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            String name = debug.unitsAt(symbols.address(symbol)).isEmpty() ? names.text(symbol) : "";
            // Of a destructor's variants, one that is traced speaks for all.
            if (LinkageNames.isSharedByUnits(name)
                    && (table.tracedAt(symbols.address(symbol)) >= 0 || !found.containsKey(LinkageNames.hash(name)))) {
                found.put(LinkageNames.hash(name), symbol);
            }
        }
        return found;
    }
}
