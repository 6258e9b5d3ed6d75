package dev.sledlens.xray;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns the words of one of XRay's sections into link-time addresses. */
final class AddressFields {
    private final BinaryFile file;
    private final Section section;
    private final long start;
    private final long wordMask;
    private @Nullable Map<Long, Long> relocations;

    AddressFields(BinaryFile file, Section section) {
        this.file = file;
        this.section = section;
        this.start = section.address();
        this.wordMask = file.wordSize() == 8 ? -1L : 0xffff_ffffL;
    }

    /** Reads a PC-relative address, which wraps at the word size. */
    long relative(long offset, long word) {
        return (start + offset + word) & wordMask;
    }

    /** Reads an absolute address. The word is 0 where the loader fills it in, as for an exported function. */
    long absolute(long offset, long word) {
        if (word != 0) {
            return word;
        }
        if (relocations == null) {
            relocations = file.dynamicRelocations(section);
        }
        return relocations.getOrDefault(start + offset, 0L);
    }
}
