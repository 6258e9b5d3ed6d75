package dev.sledlens.program;

import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.dwarf.UnitCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions of a unit, by their addresses in the binary. */
public final class DecodedUnit {
    static final DecodedUnit DAMAGED = new DecodedUnit(null, List.of());

    public final @Nullable UnitCode code;

    /** A subprogram's index is also that of its copy. */
    public final List<FunctionCopy> copies;

    private final SortedKeys byAddress;

    DecodedUnit(@Nullable UnitCode code, List<FunctionCopy> copies) {
        this.code = code;
        this.copies = copies;
        long[] addresses = new long[copies.size()];
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = copies.get(i).address();
        }
        byAddress = new SortedKeys(addresses);
    }

    /** Those that have a place, if any has. */
    List<FunctionCopy> startingAt(long address) {
        List<FunctionCopy> placed = new ArrayList<>();
        List<FunctionCopy> others = new ArrayList<>();
        for (int position : byAddress.positionsOf(address)) {
            FunctionCopy copy = copies.get(position);
            (copy.place() != null ? placed : others).add(copy);
        }
        return placed.isEmpty() ? others : placed;
    }

    long memory() {
        return (code == null ? 0 : code.memory()) + 64L * copies.size();
    }
}
