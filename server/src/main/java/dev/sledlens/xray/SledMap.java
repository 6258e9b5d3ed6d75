package dev.sledlens.xray;

import org.jspecify.annotations.Nullable;

/** The contents of a YAML map: its sleds, and the names that {@code llvm-xray extract -s} adds. */
public final class SledMap {
    private final SledTable table;
    private final PackedNames names;

    SledMap(SledTable table, PackedNames names) {
        this.table = table;
        this.names = names;
    }

    public SledTable table() {
        return table;
    }

    /** The name as the map has it on the function's first sled, or null if it has none. */
    public @Nullable String name(int function) {
        String name = names.get(function);
        return name.isEmpty() ? null : name;
    }
}
