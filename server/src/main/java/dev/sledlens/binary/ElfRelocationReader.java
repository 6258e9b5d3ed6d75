package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;

/** One {@code Elf_Rel} or {@code Elf_Rela} of a section after another. */
final class ElfRelocationReader {
    private final Cursor cursor;
    private final int wordSize;
    private final boolean mips64;
    final boolean hasAddend;

    long offset;
    long symbol;
    /** On MIPS64, up to three types that apply in turn, the first in the lowest byte. */
    int type;

    long addend;

    ElfRelocationReader(ElfFile file, ElfSection table) {
        this.cursor = file.cursor(table.stored());
        this.wordSize = file.wordSize();
        this.mips64 = wordSize == 8 && file.machine() == ElfHeader.EM_MIPS;
        this.hasAddend = table.header().type() == ElfSectionHeader.SHT_RELA;
    }

    boolean next() {
        if (cursor.remaining() == 0) {
            return false;
        }
        offset = cursor.unsigned(wordSize);
        if (mips64) {
            // r_sym, r_ssym, r_type3, r_type2 and r_type are fields of their own, in either byte order.
            symbol = cursor.u32();
            cursor.skip(1);
            type = cursor.u8() << 16 | cursor.u8() << 8 | cursor.u8();
        } else {
            long info = cursor.unsigned(wordSize);
            symbol = info >>> (wordSize == 8 ? 32 : 8);
            type = (int) (wordSize == 8 ? info : info & 0xff);
        }
        if (hasAddend) {
            addend = wordSize == 8 ? cursor.u64() : cursor.s32();
        }
        return true;
    }
}
