package dev.sledlens.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.xray.SledTable;
import org.jspecify.annotations.Nullable;

/** Reads linkage names, quickest in table order. An unknown name is empty. For one thread. */
public final class FunctionNames {
    private static final byte[] UNKNOWN = {};

    private final Program program;
    private final SledTable table;
    private final SymbolTable symbols;
    private final SymbolTable.Names names;
    private final NameReader entryNames = new NameReader();

    FunctionNames(Program program) {
        this.program = program;
        table = program.table();
        symbols = program.image.symbols();
        names = symbols.names();
    }

    /** The symbol that LLVM's tools name for an address inside a function. */
    public byte[] at(long address) {
        int symbol = symbols.containing(address);
        if (symbol >= 0) {
            return program.image.orElseUnchecked(() -> names.bytes(symbol), UNKNOWN);
        }
        for (Definition definition : program.debug().definitionsAt(address)) {
            return of(definition.entry()).getBytes(UTF_8);
        }
        return UNKNOWN;
    }

    /** As {@link #at}, but each of several folded functions gets its own. */
    public byte[] of(int function) {
        if (Functions.isFolded(table, function)) {
            Definition definition = Functions.definition(function, table, program.debug());
            String own = definition == null ? "" : alias(definition);
            if (!own.isEmpty()) {
                return own.getBytes(UTF_8);
            }
        }
        return at(table.functionAddress(function));
    }

    /** The one of several symbols at a definition's address that is its own, or none. */
    String alias(Definition definition) {
        int[] aliases = symbols.startingAt(definition.address());
        String own = aliases.length < 2 ? "" : of(definition.entry());
        for (int alias : aliases) {
            if (!own.isEmpty()
                    && program.image
                            .orElseUnchecked(() -> names.text(alias), "")
                            .equals(own)) {
                return own;
            }
        }
        return "";
    }

    String of(@Nullable Subprogram entry) {
        return entry == null ? "" : program.image.orElseUnchecked(() -> entryNames.symbol(entry), "");
    }
}
