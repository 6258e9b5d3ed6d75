package dev.sledlens.binary;

import static dev.sledlens.binary.ElfHeader.EM_386;
import static dev.sledlens.binary.ElfHeader.EM_AARCH64;
import static dev.sledlens.binary.ElfHeader.EM_ARM;
import static dev.sledlens.binary.ElfHeader.EM_HEXAGON;
import static dev.sledlens.binary.ElfHeader.EM_LOONGARCH;
import static dev.sledlens.binary.ElfHeader.EM_MIPS;
import static dev.sledlens.binary.ElfHeader.EM_PPC64;
import static dev.sledlens.binary.ElfHeader.EM_RISCV;
import static dev.sledlens.binary.ElfHeader.EM_S390;
import static dev.sledlens.binary.ElfHeader.EM_X86_64;

import org.jspecify.annotations.Nullable;

/** What the data relocations of each target's psABI do, and to how many bits. */
record ElfRelocationType(Operation operation, int bits) {
    /** In place of a number of bits. */
    static final int ULEB128 = 0;

    enum Operation {
        SET,
        PC_RELATIVE,
        ADD,
        SUBTRACT
    }

    /** Whether a type is the target's {@code R_*_RELATIVE}. */
    static boolean isRelative(int machine, int type) {
        return switch (machine) {
            case EM_386, EM_X86_64 -> type == 8;
            case EM_AARCH64 -> type == 1027;
            case EM_ARM -> type == 23;
            case EM_PPC64 -> type == 22;
            case EM_MIPS -> (type & 0xff) == 3; // R_MIPS_REL32
            case EM_RISCV, EM_LOONGARCH -> type == 3;
            case EM_S390 -> type == 12;
            case EM_HEXAGON -> type == 35;
            default -> false;
        };
    }

    /** Null for the types of code and of thread-local storage. */
    static @Nullable ElfRelocationType of(int machine, int type) {
        return switch (machine) {
            // The numbers of: absolute 32 bits, absolute 64, PC-relative 32, PC-relative 64.
            case EM_386 -> plain(type, 1, -1, 2, -1);
            case EM_X86_64 -> type == 11 ? set(32) : plain(type, 10, 1, 2, 24); // 11 is R_X86_64_32S
            case EM_AARCH64 -> plain(type, 258, 257, 261, 260);
            case EM_ARM -> plain(type, 2, -1, 3, -1);
            case EM_PPC64 -> plain(type, 1, 38, 26, 44);
            case EM_MIPS -> plain(type, 2, 18, 248, 18 << 8 | 248); // R_MIPS_PC32 widened by R_MIPS_64
            case EM_S390 -> plain(type, 4, 22, 5, 23);
            case EM_HEXAGON -> plain(type, 6, -1, 31, -1);
            case EM_RISCV -> riscv(type);
            case EM_LOONGARCH -> loongarch(type);
            default -> null;
        };
    }

    // The linkers of these two targets shorten code, so every distance in it is a pair of relocations.
    private static @Nullable ElfRelocationType riscv(int type) {
        return switch (type) {
            case 33, 34, 35, 36 -> add(8 << (type - 33));
            case 37, 38, 39, 40 -> subtract(8 << (type - 37));
            case 52 -> subtract(6);
            case 53 -> set(6);
            case 54, 55, 56 -> set(8 << (type - 54));
            case 60 -> set(ULEB128);
            case 61 -> subtract(ULEB128);
            default -> plain(type, 1, 2, 57, -1);
        };
    }

    private static @Nullable ElfRelocationType loongarch(int type) {
        return switch (type) {
            case 47, 48, 49, 50 -> add(8 * (type - 46));
            case 51 -> add(64);
            case 52, 53, 54, 55 -> subtract(8 * (type - 51));
            case 56 -> subtract(64);
            case 105 -> add(6);
            case 106 -> subtract(6);
            case 107 -> add(ULEB128);
            case 108 -> subtract(ULEB128);
            default -> plain(type, 1, 2, 99, 109);
        };
    }

    private static @Nullable ElfRelocationType plain(int type, int set32, int set64, int relative32, int relative64) {
        if (type < 0) {
            return null;
        }
        if (type == set32 || type == set64) {
            return set(type == set32 ? 32 : 64);
        }
        if (type == relative32 || type == relative64) {
            return new ElfRelocationType(Operation.PC_RELATIVE, type == relative32 ? 32 : 64);
        }
        return null;
    }

    private static ElfRelocationType set(int bits) {
        return new ElfRelocationType(Operation.SET, bits);
    }

    private static ElfRelocationType add(int bits) {
        return new ElfRelocationType(Operation.ADD, bits);
    }

    private static ElfRelocationType subtract(int bits) {
        return new ElfRelocationType(Operation.SUBTRACT, bits);
    }
}
