package dev.sledlens.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.OpenBinary;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Reads linkage names, quickest in table order. An unknown name is empty. For one thread, which checks at the end of
 * its pass that the files are unchanged.
 */
public final class SymbolNames {
    private static final byte[] UNKNOWN = {};

    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final Supplier<DebugInfo> debug;
    private final SymbolTable symbols;
    private final SymbolTable.Names names;
    private final NameReader entryNames = new NameReader();

    /** The debug information is opened only for code that the symbol table does not name. */
    SymbolNames(OpenBinary files, InstrumentedFunctions table, Supplier<DebugInfo> debug) {
        this.files = files;
        this.table = table;
        this.debug = debug;
        symbols = files.symbols();
        names = symbols.names();
    }

    /** The symbol that LLVM's tools name for an address inside a function. */
    public byte[] at(long address) {
        int symbol = symbols.containing(address);
        if (symbol >= 0) {
            return files.orElseUnchecked(() -> names.bytes(symbol), UNKNOWN);
        }
        FunctionCopy copy = debug.get().firstCopyAt(address);
        return copy == null ? UNKNOWN : entryName(copy).getBytes(UTF_8);
    }

    /** As {@link #at}, but each of several folded functions that have IDs of their own gets its own name. */
    public byte[] of(int function) {
        long address = table.functionAddress(function);
        FunctionCopy copy = isFolded(address) ? debug.get().copyOf(table, function) : null;
        String own = copy == null ? "" : ownName(address, entryName(copy), copy.exact());
        return own.isEmpty() ? at(address) : own.getBytes(UTF_8);
    }

    /** As {@link #at}, but of several functions that share the code, the one that a debug entry describes. */
    String of(long address, @Nullable DebugReference entry) {
        String usual = new String(at(address), UTF_8);
        String own = entry == null ? "" : ownName(address, entry.linkageName(), entry.exact());
        // The variants of a constructor share their code too, but are one function.
        boolean variant = !isFolded(address) && !own.isEmpty() && LinkageNames.hash(own) == LinkageNames.hash(usual);
        return own.isEmpty() || variant ? usual : own;
    }

    /** The name in a copy's debug entry if {@link #of(long, DebugReference)} needs it; otherwise none. */
    String entryNameIfNeeded(FunctionCopy copy) {
        long address = copy.address();
        if (symbols.startingAt(address).length < 2 && table.copiesAt(address).length < 2) {
            return "";
        }
        String name = entryName(copy);
        return isFolded(address) || LinkageNames.hash(name) != LinkageNames.hash(new String(at(address), UTF_8))
                ? name
                : "";
    }

    private boolean isFolded(long address) {
        return table.functionsAt(address).length > 1;
    }

    /** An entry's name, if its code has several and that is one of them; otherwise none. */
    private String ownName(long address, String entryName, boolean exact) {
        // gold leaves out the symbol of a static function that it folded.
        if (entryName.isEmpty() || (exact && table.copiesAt(address).length > 1)) {
            return entryName;
        }
        boolean aliased = symbols.startingAt(address).length > 1;
        return aliased && files.symbolsAt(address, Integer.MAX_VALUE).contains(entryName) ? entryName : "";
    }

    private String entryName(FunctionCopy copy) {
        Subprogram entry = copy.entry();
        return entry == null ? "" : files.orElseUnchecked(() -> entryNames.symbol(entry), "");
    }
}
