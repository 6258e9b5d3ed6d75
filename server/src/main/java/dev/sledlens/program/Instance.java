package dev.sledlens.program;

import org.jspecify.annotations.Nullable;

/** A function with sleds, as compiled from one line. */
public final class Instance {
    final Definition definition;
    final long identity;
    private final int function;

    /** For each of its sleds the line in its file, or 0. */
    volatile int @Nullable [] sledLines;

    Instance(Definition definition, int function) {
        this(definition, function, 0);
    }

    Instance(Definition definition, int function, long identity) {
        this.identity = identity;
        this.definition = definition;
        this.function = function;
    }

    /** In the program's sled table. */
    public int function() {
        return function;
    }
}
