package dev.sledlens.program;

import dev.sledlens.binary.SymbolTable;
import org.jspecify.annotations.Nullable;

/** Stands in for a symbol table that cannot be read. */
enum NoSymbols implements SymbolTable {
    INSTANCE;

    @Override
    public int count() {
        return 0;
    }

    @Override
    public int containing(long address) {
        return -1;
    }

    @Override
    public int[] startingAt(long address) {
        return new int[0];
    }

    @Override
    public long address(int symbol) {
        throw new IndexOutOfBoundsException(symbol);
    }

    @Override
    public long size(int symbol) {
        throw new IndexOutOfBoundsException(symbol);
    }

    @Override
    public @Nullable String file(int symbol) {
        throw new IndexOutOfBoundsException(symbol);
    }

    @Override
    public boolean isLocal(int symbol) {
        throw new IndexOutOfBoundsException(symbol);
    }

    @Override
    public Names names() {
        return symbol -> {
            throw new IndexOutOfBoundsException(symbol);
        };
    }
}
