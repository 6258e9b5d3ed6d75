package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;

/** An {@code Elf32_Shdr} or {@code Elf64_Shdr}. */
record ElfSectionHeader(
        long name, int type, long flags, long address, long offset, long size, long link, long info, long alignment) {
    static final int SHT_NULL = 0;
    static final int SHT_SYMTAB = 2;
    static final int SHT_RELA = 4;
    static final int SHT_DYNAMIC = 6;
    static final int SHT_NOTE = 7;
    static final int SHT_NOBITS = 8;
    static final int SHT_REL = 9;
    static final int SHT_DYNSYM = 11;
    static final int SHT_SYMTAB_SHNDX = 18;
    static final int SHT_CREL = 0x4000_0014;
    static final int SHT_ANDROID_REL = 0x6000_0001;
    static final int SHT_ANDROID_RELA = 0x6000_0002;

    static final int SHF_ALLOC = 2;
    static final int SHF_EXECINSTR = 4;
    static final int SHF_COMPRESSED = 0x800;

    static final int SHN_LORESERVE = 0xff00;
    static final int SHN_XINDEX = 0xffff;

    static int entrySize(int wordSize) {
        return 16 + 6 * wordSize;
    }

    static ElfSectionHeader read(Cursor cursor, int wordSize) {
        ElfSectionHeader header = new ElfSectionHeader(
                cursor.u32(),
                cursor.s32(),
                cursor.unsigned(wordSize),
                cursor.unsigned(wordSize),
                cursor.unsigned(wordSize),
                cursor.unsigned(wordSize),
                cursor.u32(),
                cursor.u32(),
                cursor.unsigned(wordSize));
        cursor.skip(wordSize); // sh_entsize
        return header;
    }

    boolean isRelocations() {
        return type == SHT_REL || type == SHT_RELA || type == SHT_CREL;
    }

    boolean has(int flag) {
        return (flags & flag) != 0;
    }
}
