package dev.sledlens.dwarf;

import dev.sledlens.bytes.Cursor;

/** What the size of a value depends on. {@code offsetSize} is 8 in 64-bit DWARF and 4 otherwise. */
record UnitEncoding(int version, int offsetSize, int addressSize) {
    private static final long LONG_LENGTH_FOLLOWS = 0xffff_ffffL;

    /** The start of a unit or line table, DWARF 5 section 7.4. */
    record InitialLength(int offsetSize, long end) {
        static InitialLength read(Cursor cursor) {
            long length = cursor.u32();
            int offsetSize = length == LONG_LENGTH_FOLLOWS ? 8 : 4;
            if (offsetSize == 8) {
                length = cursor.u64();
            }
            if (length < 0 || length > cursor.remaining()) {
                throw cursor.error("truncated or damaged: a unit runs past the end of the section");
            }
            return new InitialLength(offsetSize, cursor.position() + length);
        }
    }

    static int readVersion(Cursor cursor) {
        int version = cursor.u16();
        if (version < 2 || version > 5) {
            throw cursor.error("DWARF version " + version + " is not supported");
        }
        return version;
    }

    static int readAddressSize(Cursor cursor) {
        int size = cursor.u8();
        if (size != 4 && size != 8) {
            throw cursor.error("an address size of " + size + " is not supported");
        }
        return size;
    }

    long largestAddress() {
        return addressSize == 8 ? -1 : 0xffff_ffffL;
    }
}
