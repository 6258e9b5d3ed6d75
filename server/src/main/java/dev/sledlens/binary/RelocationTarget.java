package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import java.nio.ByteOrder;

/** The bytes of a section, as the integers that relocations read and write. */
final class RelocationTarget {
    private static final int MAX_ULEB = 10;

    private final String name;
    private final byte[] bytes;
    private final boolean bigEndian;

    RelocationTarget(String name, byte[] bytes, ByteOrder order) {
        this.name = name;
        this.bytes = bytes;
        this.bigEndian = order == ByteOrder.BIG_ENDIAN;
    }

    long get(long offset, int size) {
        int at = index(offset, size);
        long value = 0;
        for (int i = 0; i < size; i++) {
            value = value << 8 | (bytes[at + (bigEndian ? i : size - 1 - i)] & 0xff);
        }
        return value;
    }

    /** Drops the bits that do not fit. */
    void put(long offset, int size, long value) {
        int at = index(offset, size);
        for (int i = 0; i < size; i++) {
            bytes[at + (bigEndian ? size - 1 - i : i)] = (byte) (value >> (8 * i));
        }
    }

    long getUleb(long offset) {
        long value = 0;
        for (int i = ulebSize(offset) - 1; i >= 0; i--) {
            value = value << 7 | (bytes[(int) offset + i] & 0x7f);
        }
        return value;
    }

    /** Overwrites a ULEB128 number at its present length, and drops the bits that do not fit. */
    void putUleb(long offset, long value) {
        int size = ulebSize(offset);
        for (int i = 0; i < size; i++) {
            bytes[(int) offset + i] = (byte) ((value >>> (7 * i) & 0x7f) | (i < size - 1 ? 0x80 : 0));
        }
    }

    BadInputException error(long offset, String cause) {
        return new BadInputException(name, offset, cause);
    }

    private int ulebSize(long offset) {
        for (int size = 1; size <= MAX_ULEB; size++) {
            if (bytes[index(offset, size) + size - 1] >= 0) {
                return size;
            }
        }
        throw error(offset, "damaged: a relocated LEB128 number is too long");
    }

    private int index(long offset, int size) {
        if (offset < 0 || offset > bytes.length - size) {
            throw error(offset, "damaged: a relocation lies outside its section");
        }
        return (int) offset;
    }
}
