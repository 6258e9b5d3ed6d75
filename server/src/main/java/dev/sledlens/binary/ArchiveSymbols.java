package dev.sledlens.binary;

import dev.sledlens.bytes.SortedKeys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The function symbols of all members of an archive, numbered through. */
final class ArchiveSymbols implements SymbolTable {
    private final SymbolTable[] tables;
    private final long[] firstSymbols;
    private final SortedKeys bySymbol;
    private final SortedKeys byAddress;
    private final int count;

    /** {@code starts} has the lowest address of each member, in rising order. */
    ArchiveSymbols(List<BinaryFile> members, long[] starts) {
        this.tables = new SymbolTable[members.size()];
        this.firstSymbols = new long[tables.length];
        int total = 0;
        for (int i = 0; i < tables.length; i++) {
            tables[i] = members.get(i).symbols();
            firstSymbols[i] = total;
            total += tables[i].count();
        }
        this.count = total;
        this.bySymbol = new SortedKeys(firstSymbols);
        this.byAddress = new SortedKeys(starts);
    }

    @Override
    public int count() {
        return count;
    }

    @Override
    public int containing(long address) {
        int member = byAddress.floor(address);
        int symbol = member < 0 ? -1 : tables[member].containing(address);
        return symbol < 0 ? -1 : symbol + (int) firstSymbols[member];
    }

    @Override
    public int[] startingAt(long address) {
        int member = byAddress.floor(address);
        int[] symbols = member < 0 ? new int[0] : tables[member].startingAt(address);
        for (int i = 0; i < symbols.length; i++) {
            symbols[i] += (int) firstSymbols[member];
        }
        return symbols;
    }

    @Override
    public long address(int symbol) {
        return table(symbol).address(inMember(symbol));
    }

    @Override
    public long size(int symbol) {
        return table(symbol).size(inMember(symbol));
    }

    @Override
    public @Nullable String file(int symbol) {
        return table(symbol).file(inMember(symbol));
    }

    @Override
    public boolean isLocal(int symbol) {
        return table(symbol).isLocal(inMember(symbol));
    }

    @Override
    public Names names() {
        return new Names() {
            private SymbolTable current = tables[0];
            private Names names = current.names();

            @Override
            public byte[] bytes(int symbol) {
                if (table(symbol) != current) {
                    current = table(symbol);
                    names = current.names();
                }
                return names.bytes(inMember(symbol));
            }
        };
    }

    private SymbolTable table(int symbol) {
        return tables[bySymbol.floor(symbol)];
    }

    private int inMember(int symbol) {
        return symbol - (int) firstSymbols[bySymbol.floor(symbol)];
    }
}
