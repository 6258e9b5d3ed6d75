package dev.sledlens.binary;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.SortedKeys;
import java.nio.ByteOrder;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The function symbols of one ELF or Mach-O file, in the order of its table. */
final class FunctionSymbols implements SymbolTable {
    /** In place of the offset of a file name. Both formats keep offset 0 for the empty string. */
    static final int NO_FILE = 0;

    private static final int NAME_WINDOW = 8192;
    private static final int SMALL_WINDOW = 256;

    private final ByteSource strings;
    private final boolean underscored;
    private final long[] addresses;
    private final LongArrayList sizes;
    private final IntArrayList names;
    private final IntArrayList files;
    private final BitSet locals;
    private final SortedKeys byAddress;

    /** Collects the symbols. Names and files are unsigned offsets in the string table. */
    static final class Builder {
        private final LongArrayList addresses = new LongArrayList();
        private final LongArrayList sizes = new LongArrayList();
        private final IntArrayList names = new IntArrayList();
        private final IntArrayList files = new IntArrayList();
        private final BitSet locals = new BitSet();

        void reserve(int count) {
            addresses.ensureCapacity(count);
            sizes.ensureCapacity(count);
            names.ensureCapacity(count);
            files.ensureCapacity(count);
        }

        void add(long address, long size, int name, boolean local, int file) {
            if (local) {
                locals.set(addresses.size());
            }
            addresses.add(address);
            sizes.add(size);
            names.add(name);
            files.add(file);
        }
    }

    /** {@code underscored} says that the format puts an underscore before each linkage name. */
    FunctionSymbols(Builder symbols, ByteSource strings, boolean underscored) {
        this.strings = strings;
        this.underscored = underscored;
        this.addresses = symbols.addresses.toArray();
        this.sizes = symbols.sizes;
        this.names = symbols.names;
        this.files = symbols.files;
        this.locals = symbols.locals;
        this.byAddress = new SortedKeys(addresses);
    }

    @Override
    public int count() {
        return addresses.length;
    }

    // llvm-symbolizer takes the nearest start, and there the largest symbol, and of those the last in the table.
    // A symbol without a size reaches to the next.
    @Override
    public int containing(long address) {
        int rank = byAddress.floor(address);
        if (rank < 0) {
            return -1;
        }
        int best = byAddress.position(rank);
        long start = addresses[best];
        while (--rank >= 0 && byAddress.key(rank) == start) {
            int alias = byAddress.position(rank);
            if (Long.compareUnsigned(size(alias), size(best)) > 0) {
                best = alias;
            }
        }
        return size(best) == 0 || Long.compareUnsigned(address - start, size(best)) < 0 ? best : -1;
    }

    @Override
    public int[] startingAt(long address) {
        return byAddress.positionsOf(address);
    }

    @Override
    public long address(int symbol) {
        return addresses[symbol];
    }

    @Override
    public long size(int symbol) {
        return sizes.get(symbol);
    }

    @Override
    public @Nullable String file(int symbol) {
        int offset = files.get(symbol);
        if (offset == NO_FILE) {
            return null;
        }
        String file = new Cursor(strings, ByteOrder.LITTLE_ENDIAN, SMALL_WINDOW)
                .seek(Integer.toUnsignedLong(offset))
                .string();
        return file.isEmpty() ? null : file;
    }

    @Override
    public boolean isLocal(int symbol) {
        return locals.get(symbol);
    }

    @Override
    public Names names() {
        return new Names() {
            // Many readers are made for one name, and need no large window.
            private Cursor cursor = new Cursor(strings, ByteOrder.LITTLE_ENDIAN, SMALL_WINDOW);
            private int read;

            @Override
            public byte[] bytes(int symbol) {
                if (++read == 2) {
                    cursor = new Cursor(strings, ByteOrder.LITTLE_ENDIAN, NAME_WINDOW);
                }
                long offset = Integer.toUnsignedLong(names.get(symbol));
                boolean prefixed = underscored && cursor.seek(offset).u8() == '_';
                return cursor.seek(prefixed ? offset + 1 : offset).stringBytes();
            }
        };
    }
}
