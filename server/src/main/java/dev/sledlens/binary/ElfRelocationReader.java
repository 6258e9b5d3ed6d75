package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;

/** One {@code Elf_Rel}, {@code Elf_Rela} or compact relocation ({@code --crel}) of a section after another. */
final class ElfRelocationReader {
    private final Cursor cursor;
    private final int wordSize;
    private final boolean mips64;
    private final boolean compact;
    private final int offsetShift;
    private long compactLeft;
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
        this.compact = table.header().type() == ElfSectionHeader.SHT_CREL;
        long header = compact ? cursor.uleb() : 0;
        this.compactLeft = header >>> 3;
        this.hasAddend = table.header().type() == ElfSectionHeader.SHT_RELA || (header & 4) != 0;
        this.offsetShift = (int) header & 3;
    }

    boolean next() {
        return compact ? nextCompact() : nextPlain();
    }

    /** Each field is a difference from the last entry, and the low bits of the first say which others follow. */
    private boolean nextCompact() {
        if (compactLeft-- == 0) {
            return false;
        }
        int flagBits = hasAddend ? 3 : 2;
        int first = cursor.u8();
        long step = (first & 0x7f) >> flagBits | (first < 0x80 ? 0 : cursor.uleb() << (7 - flagBits));
        offset = (offset + (step << offsetShift)) & (-1L >>> (64 - 8 * wordSize));
        symbol = (symbol + ((first & 1) != 0 ? cursor.sleb() : 0)) & 0xffff_ffffL;
        type += (first & 2) != 0 ? (int) cursor.sleb() : 0;
        addend += hasAddend && (first & 4) != 0 ? cursor.sleb() : 0;
        return true;
    }

    private boolean nextPlain() {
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
