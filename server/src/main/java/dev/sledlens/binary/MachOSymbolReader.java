package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import org.jspecify.annotations.Nullable;

/** One {@code nlist} or {@code nlist_64} after another. */
final class MachOSymbolReader {
    private static final int N_STAB = 0xe0;
    private static final int N_PEXT = 0x10;
    private static final int N_TYPE = 0x0e;
    private static final int N_SECT = 0x0e;
    private static final int N_EXT = 1;
    private static final int WINDOW = 64 * 1024;

    private final MachOFile file;
    private final Cursor cursor;
    private final int wordSize;

    int name;
    int type;
    long value;

    /** Null unless the entry defines a symbol in a section. */
    @Nullable
    MachOSection section;

    MachOSymbolReader(MachOFile file) {
        this.file = file;
        this.cursor = new Cursor(file.commands().symbols, file.order(), WINDOW);
        this.wordSize = file.wordSize();
    }

    boolean next() {
        if (cursor.remaining() == 0) {
            return false;
        }
        name = cursor.s32();
        type = cursor.u8();
        int number = cursor.u8();
        cursor.skip(2); // n_desc
        value = cursor.unsigned(wordSize);
        section = (type & (N_STAB | N_TYPE)) == N_SECT ? file.numbered(number) : null;
        return true;
    }

    long address() {
        return section == null ? value : value + section.slide();
    }

    boolean isLocal() {
        return (type & (N_EXT | N_PEXT)) == 0;
    }
}
