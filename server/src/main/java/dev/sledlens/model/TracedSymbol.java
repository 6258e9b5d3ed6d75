package dev.sledlens.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The symbol by which a tracer names a function's code, where a mechanism has no IDs.
 *
 * @param name with a clone's suffix, such as {@code .isra.0}
 * @param nops null unless the site is a patchable entry whose NOPs could be counted
 */
public record TracedSymbol(String name, @Nullable Nops nops) {
    /** As {@code -fpatchable-function-entry} counts them: bytes on x86-64, instructions on AArch64. */
    public record Nops(int atEntry, int before) {}

    /** Whether the compiler derived this code from the function, and added a suffix to its name. */
    public boolean isClone() {
        return LinkageNames.withoutSuffix(name).length() < name.length();
    }

    public static List<String> names(List<TracedSymbol> symbols) {
        return symbols.stream().map(TracedSymbol::name).toList();
    }
}
