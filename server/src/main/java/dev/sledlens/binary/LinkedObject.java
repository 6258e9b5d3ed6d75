package dev.sledlens.binary;

/**
 * An object file that went into a Mach-O binary and still holds the debug information for its part.
 *
 * @param path as the linker recorded it, such as {@code /build/libfoo.a(parse.o)}
 * @param modified the file's time then, in seconds since 1970; 0 after a reproducible link
 * @param functions those that the linker kept, at their addresses in the binary
 */
public record LinkedObject(String path, long modified, SymbolTable functions) {}
