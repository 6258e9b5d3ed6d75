package dev.sledlens.binary;

import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The function symbols of a binary, held in primitive arrays. A symbol is an index; its name is read on demand. */
public interface SymbolTable {
    /** Symbols are numbered from 0 to below this. */
    int count();

    /** The symbol that llvm-symbolizer names for an address inside a function, or -1. */
    int containing(long address);

    /** Every symbol that starts at an address: aliases, and functions that the linker folded. */
    int[] startingAt(long address);

    /** The symbol's address, without ARM's Thumb bit. */
    long address(int symbol);

    long size(int symbol);

    /** The source file that the table gives for a symbol private to one unit, such as a static function. */
    @Nullable
    String file(int symbol);

    /** Whether the symbol is private to its unit. */
    boolean isLocal(int symbol);

    /** A reader of names, for one thread. It is quickest when symbols come in address order. */
    Names names();

    /** Linkage names as a demangler takes them: without the underscore that Mach-O adds. */
    interface Names {
        byte[] bytes(int symbol);

        default String text(int symbol) {
            return new String(bytes(symbol), StandardCharsets.UTF_8);
        }
    }
}
