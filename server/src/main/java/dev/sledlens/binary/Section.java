package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import java.util.List;

/** A section of a binary. */
public interface Section {
    /**
     * Debug sections have their ELF names everywhere: Mach-O's {@code __debug_str_offs} is {@code .debug_str_offsets}.
     */
    String name();

    long address();

    /** The size in the section's header, which a section without bytes has too. */
    long size();

    boolean executable();

    /** False where a debug file has kept only the header. */
    boolean hasBytes();

    /**
     * The contents, decompressed and (unless code) relocated on first use; empty without bytes. Throws if they are
     * damaged.
     */
    ByteSource bytes();

    default boolean contains(long address) {
        return Long.compareUnsigned(address - address(), size()) < 0;
    }

    /** Whether its bytes hold a text. It may read them all. */
    default boolean holds(String text) {
        return !StringSearch.offsetsOfPrefixes(bytes(), List.of(text)).isEmpty();
    }
}
