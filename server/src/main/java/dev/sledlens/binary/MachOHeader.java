package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;

/** The fields of {@code mach_header} or {@code mach_header_64} that we use. */
record MachOHeader(int wordSize, ByteOrder order, int cpu, int type, long commandCount, ByteSource commands) {
    static final int MH_OBJECT = 1;
    static final int MH_EXECUTE = 2;
    static final int MH_CORE = 4;
    static final int MH_DSYM = 10;

    static final int CPU_I386 = 7;
    static final int CPU_ARM = 12;
    static final int CPU_X86_64 = 0x100_0007;
    static final int CPU_ARM64 = 0x100_000c;

    static MachOHeader read(ByteSource source) {
        ByteOrder order = source.bytes(0, 1)[0] == (byte) 0xfe ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        Cursor cursor = new Cursor(source, order, 32);
        int wordSize = (cursor.s32() & 1) == 0 ? 4 : 8;
        int cpu = cursor.s32();
        cursor.skip(4); // cpusubtype
        int type = cursor.s32();
        if (type == MH_CORE) {
            throw new BadInputException(source.name(), "is a core dump, not a program");
        }
        long count = cursor.u32();
        ByteSource commands = source.slice("load commands", 24 + wordSize, cursor.u32());
        return new MachOHeader(wordSize, order, cpu, type, count, commands);
    }

    static String architecture(int cpu) {
        return switch (cpu) {
            case CPU_I386 -> "i386";
            case CPU_ARM -> "arm";
            case CPU_X86_64 -> "x86_64";
            case CPU_ARM64 -> "aarch64";
            default -> "machine-" + cpu;
        };
    }
}
