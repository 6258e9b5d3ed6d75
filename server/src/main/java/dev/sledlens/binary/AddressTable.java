package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads an array of pointers as they will be at the link-time address. For one thread. */
public final class AddressTable {
    private static final int WINDOW = 64 * 1024;

    private final BinaryFile file;
    private final Section section;
    private final Cursor cursor;
    private final long end;
    private @Nullable Map<Long, Long> relocations;
    private long place;
    private long value;

    /** The array that fills a section. */
    public static AddressTable of(BinaryFile file, Section section) {
        return new AddressTable(file, section, 0, section.bytes().size());
    }

    /** The array of {@code size} bytes at an offset of a section. */
    public AddressTable(BinaryFile file, Section section, long offset, long size) {
        ByteSource bytes = section.bytes();
        bytes.require(offset, size);
        if (size % file.wordSize() != 0) {
            throw new BadInputException(
                    bytes.name(),
                    offset,
                    "damaged: the table's size, " + size + " bytes, is not a multiple of an address's "
                            + file.wordSize());
        }
        this.file = file;
        this.section = section;
        this.cursor = new Cursor(bytes, file.order(), WINDOW).seek(offset);
        this.end = offset + size;
    }

    public boolean next() {
        if (cursor.position() >= end) {
            return false;
        }
        place = section.address() + cursor.position();
        value = cursor.unsigned(file.wordSize());
        // In a PIE, lld leaves the word 0 and puts the value in the loader's relocation.
        if (value == 0) {
            relocations = relocations != null ? relocations : file.dynamicRelocations(section);
            value = relocations.getOrDefault(place, 0L);
        }
        return true;
    }

    /** The address of the pointer itself. */
    public long place() {
        return place;
    }

    public long value() {
        return value;
    }

    /** The error for something wrong with the current pointer. */
    public BadInputException error(String cause) {
        return new BadInputException(section.bytes().name(), place - section.address(), cause);
    }
}
