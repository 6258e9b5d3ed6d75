package dev.sledlens.program;

import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.dwarf.UnitCode;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The functions of a unit, by their addresses in the binary. */
final class DecodedUnit {
    static final DecodedUnit DAMAGED = new DecodedUnit(null, List.of());

    final @Nullable UnitCode code;

    /** A subprogram's index is also that of its definition. */
    final List<Definition> definitions;

    private final SortedKeys byAddress;

    DecodedUnit(@Nullable UnitCode code, List<Definition> definitions) {
        this.code = code;
        this.definitions = definitions;
        long[] addresses = new long[definitions.size()];
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = definitions.get(i).address();
        }
        byAddress = new SortedKeys(addresses);
    }

    /** Those that have a place, if any has. */
    List<Definition> startingAt(long address) {
        List<Definition> placed = new ArrayList<>();
        List<Definition> others = new ArrayList<>();
        for (int position : byAddress.positionsOf(address)) {
            Definition definition = definitions.get(position);
            (definition.place() != null ? placed : others).add(definition);
        }
        return placed.isEmpty() ? others : placed;
    }

    long memory() {
        return (code == null ? 0 : code.memory()) + 64L * definitions.size();
    }
}
