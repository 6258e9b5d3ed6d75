package dev.sledlens.model;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.ShortName;
import org.jspecify.annotations.Nullable;

/** A function's name for people, and for the linker. Either may be unknown. */
public record FunctionName(@Nullable String demangled, @Nullable String symbol) {
    /** An empty symbol is an unknown one. */
    public static FunctionName of(String symbol) {
        return symbol.isEmpty() ? new FunctionName(null, null) : new FunctionName(Demangler.demangle(symbol), symbol);
    }

    /** Without a template's long arguments or a Rust method's trait. */
    public String shortened() {
        return ShortName.of(orUnnamed());
    }

    public String orUnnamed() {
        return demangled != null ? demangled : "(unnamed)";
    }

    /** For the editor's lists. A Rust name spells out the path of each type and trait, so it is shortened. */
    public String forLabel() {
        return symbol != null && Demangler.isRust(symbol) ? shortened() : orUnnamed();
    }
}
