package dev.sledlens.binary;

/**
 * A symbol of code or data that was looked up by name.
 *
 * @param name without a version such as {@code @GLIBC_2.2.5}
 */
public record NamedSymbol(String name, Kind kind, long address, long size) {
    /** What a symbol stands for in this file. */
    public enum Kind {
        CODE,
        DATA,
        UNDEFINED
    }
}
