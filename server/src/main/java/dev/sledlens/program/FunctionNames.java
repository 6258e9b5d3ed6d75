package dev.sledlens.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.xray.SledTable;
import java.util.Arrays;
import java.util.List;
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

    /** A definition's own name, if its code has several; otherwise none. */
    String alias(Definition definition) {
        int symbol = aliasSymbol(definition);
        if (symbol >= 0) {
            return text(symbol);
        }
        // gold leaves out the symbol of a static function that it folded.
        return definition.exact() && Functions.isRepeated(table, definition.address()) ? of(definition.entry()) : "";
    }

    /** The one of several symbols at a definition's address that is its own, or -1. */
    int aliasSymbol(Definition definition) {
        int[] aliases = symbols.startingAt(definition.address());
        String own = aliases.length < 2 ? "" : of(definition.entry());
        for (int alias : aliases) {
            if (!own.isEmpty() && text(alias).equals(own)) {
                return alias;
            }
        }
        return -1;
    }

    /** As {@link #of(int)}, but of several functions that were folded into one ID, that which has the listed line. */
    public String listed(int function, AllPlaces places) {
        String usual = new String(of(function), UTF_8);
        String own = places.alias(function) < 0 ? usual : text(places.alias(function));
        return own.equals(usual) || Sighting.identity(own) == Sighting.identity(usual) ? usual : own;
    }

    /** All symbols at a function's address. */
    public List<String> aliases(int function) {
        return Arrays.stream(symbols.startingAt(table.functionAddress(function)))
                .mapToObj(this::text)
                .toList();
    }

    private String text(int symbol) {
        return program.image.orElseUnchecked(() -> names.text(symbol), "");
    }

    String of(@Nullable Subprogram entry) {
        return entry == null ? "" : program.image.orElseUnchecked(() -> entryNames.symbol(entry), "");
    }
}
