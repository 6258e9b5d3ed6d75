package dev.sledlens.program;

import dev.sledlens.demangle.Demangler;
import org.jspecify.annotations.Nullable;

/** A function's name for people, and for the linker. Either may be unknown. */
public record FunctionName(@Nullable String demangled, @Nullable String symbol) {
    public static FunctionName of(String symbol, @Nullable String nameInMap) {
        return symbol.isEmpty()
                ? new FunctionName(nameInMap, null)
                : new FunctionName(Demangler.demangle(symbol), symbol);
    }

    /** Whether a symbol is that of a C++ function which is one and the same in every unit. */
    static boolean isSharedByUnits(String symbol) {
        return symbol.startsWith("_Z") && !symbol.startsWith("_ZL") && !symbol.contains("_GLOBAL__N");
    }

    public String orUnnamed() {
        return demangled != null ? demangled : "(unnamed)";
    }
}
