package dev.sledlens.debugfile;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.SortedKeys;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Follows each function of a Mach-O object file, by name, to where the linker put it. Read on first use. */
final class RelinkedAddresses implements AddressMap {
    /** Functions that are both in the object and in the binary, at the same position of each table. */
    private record Pairs(
            LongArrayList inObject,
            LongArrayList inBinary,
            LongArrayList sizes,
            SortedKeys byObject,
            SortedKeys byBinary) {}

    private final BinaryFile object;
    private final SymbolTable linked;
    private @Nullable Pairs pairs;
    private boolean complete = true;

    RelinkedAddresses(BinaryFile object, SymbolTable linked) {
        this.object = object;
        this.linked = linked;
    }

    /** Whether the object has each function that the linker took from it, with the size that it had then. */
    synchronized boolean isComplete() {
        pairs();
        return complete;
    }

    @Override
    public long toBinary(long dwarfAddress) {
        Pairs known = pairs();
        return translate(dwarfAddress, known.byObject(), known.inBinary(), known.sizes());
    }

    @Override
    public long toDwarf(long binaryAddress) {
        // Callers ask every object for an address, and most need not be read to say no.
        if (linked.containing(binaryAddress) < 0) {
            return NONE;
        }
        Pairs known = pairs();
        return translate(binaryAddress, known.byBinary(), known.inObject(), known.sizes());
    }

    private static long translate(long address, SortedKeys from, LongArrayList to, LongArrayList sizes) {
        int rank = from.floor(address);
        if (rank < 0) {
            return NONE;
        }
        long offset = address - from.key(rank);
        return offset < sizes.get(from.position(rank)) ? to.get(from.position(rank)) + offset : NONE;
    }

    private synchronized Pairs pairs() {
        if (pairs == null) {
            pairs = match(object.symbols());
        }
        return pairs;
    }

    private Pairs match(SymbolTable own) {
        Map<String, Integer> byName = new HashMap<>();
        SymbolTable.Names names = own.names();
        for (int symbol = 0; symbol < own.count(); symbol++) {
            byName.put(names.text(symbol), symbol);
        }
        LongArrayList inObject = new LongArrayList();
        LongArrayList inBinary = new LongArrayList();
        LongArrayList sizes = new LongArrayList();
        names = linked.names();
        for (int function = 0; function < linked.count(); function++) {
            Integer symbol = byName.get(names.text(function));
            // An alias or a folded function may have no size of its own.
            long size = linked.size(function);
            complete &= symbol != null && (size == 0 || size == own.size(symbol));
            if (symbol != null) {
                inObject.add(own.address(symbol));
                inBinary.add(linked.address(function));
                sizes.add(own.size(symbol));
            }
        }
        return new Pairs(
                inObject, inBinary, sizes, new SortedKeys(inObject.toArray()), new SortedKeys(inBinary.toArray()));
    }
}
