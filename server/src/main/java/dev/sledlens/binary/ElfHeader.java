package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;

/** The fields of {@code Elf32_Ehdr} or {@code Elf64_Ehdr} that we use. */
record ElfHeader(
        int wordSize,
        ByteOrder order,
        int type,
        int machine,
        long sectionsOffset,
        int sectionEntrySize,
        int sectionCount,
        int namesIndex) {
    static final int ET_REL = 1;
    static final int ET_EXEC = 2;
    static final int ET_DYN = 3;
    static final int ET_CORE = 4;

    static final int EM_386 = 3;
    static final int EM_MIPS = 8;
    static final int EM_PPC64 = 21;
    static final int EM_S390 = 22;
    static final int EM_ARM = 40;
    static final int EM_X86_64 = 62;
    static final int EM_HEXAGON = 164;
    static final int EM_AARCH64 = 183;
    static final int EM_RISCV = 243;
    static final int EM_LOONGARCH = 258;

    private static final int EI_CLASS = 4;
    private static final int EI_DATA = 5;
    private static final int EI_NIDENT = 16;

    static ElfHeader read(ByteSource source) {
        byte[] ident = source.bytes(0, EI_NIDENT);
        if ((ident[EI_CLASS] != 1 && ident[EI_CLASS] != 2) || (ident[EI_DATA] != 1 && ident[EI_DATA] != 2)) {
            throw new BadInputException(source.name(), EI_CLASS, "damaged: unknown ELF word size or byte order");
        }
        int wordSize = 4 * ident[EI_CLASS];
        ByteOrder order = ident[EI_DATA] == 1 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
        Cursor cursor = new Cursor(source, order, 64).seek(EI_NIDENT);
        int type = cursor.u16();
        if (type < ET_REL || type > ET_DYN) {
            throw new BadInputException(
                    source.name(),
                    type == ET_CORE ? "is a core dump, not a program" : "has the unknown ELF file type " + type);
        }
        int machine = cursor.u16();
        cursor.skip(4 + 2L * wordSize); // e_version, e_entry, e_phoff
        long sectionsOffset = cursor.unsigned(wordSize);
        cursor.skip(10); // e_flags, e_ehsize, e_phentsize, e_phnum
        return new ElfHeader(wordSize, order, type, machine, sectionsOffset, cursor.u16(), cursor.u16(), cursor.u16());
    }

    String architecture() {
        boolean little = order == ByteOrder.LITTLE_ENDIAN;
        boolean wide = wordSize == 8;
        return switch (machine) {
            case EM_386 -> "i386";
            case EM_X86_64 -> "x86_64";
            case EM_ARM -> little ? "arm" : "armeb";
            case EM_AARCH64 -> little ? "aarch64" : "aarch64_be";
            case EM_PPC64 -> little ? "ppc64le" : "ppc64";
            case EM_MIPS -> (wide ? "mips64" : "mips") + (little ? "el" : "");
            case EM_RISCV -> wide ? "riscv64" : "riscv32";
            case EM_LOONGARCH -> wide ? "loongarch64" : "loongarch32";
            case EM_S390 -> wide ? "s390x" : "s390";
            case EM_HEXAGON -> "hexagon";
            default -> "machine-" + machine;
        };
    }
}
