package dev.sledlens.mcount;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.machinecode.CodeReader;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Finds the NOPs that GCC's {@code -mnop-mcount} puts in place of the calls on x86-64, where no table lists them. With
 * {@code -mfentry} one is a function's first instruction; without, it follows the setting up of the frame.
 */
final class McountNops {
    private static final byte[] NOP = {0x0f, 0x1f, 0x44, 0, 0};
    /** push %rbp; mov %rsp,%rbp */
    private static final byte[] NEW_FRAME = {0x55, 0x48, (byte) 0x89, (byte) 0xe5};

    private static final int MAX_PROLOGUE = 12;

    private final CodeReader code;

    McountNops(CodeReader code) {
        this.code = code;
    }

    void find(SymbolTable symbols, LongConsumer sites) {
        for (int symbol = 0; symbol < symbols.count(); symbol++) {
            long site = afterPrologue(code.afterLandingPad(symbols.address(symbol)));
            if (site + NOP.length <= symbols.address(symbol) + symbols.size(symbol) && holds(site, NOP)) {
                sites.accept(site);
            }
        }
    }

    private long afterPrologue(long entry) {
        if (!holds(entry, NEW_FRAME)) {
            return entry;
        }
        long at = entry + NEW_FRAME.length;
        for (int i = 0; i < MAX_PROLOGUE && makesRoom(code.bytesAt(at)); i++) {
            at += code.instructionSize(at);
        }
        return at;
    }

    /** Whether an instruction is a push, or arithmetic on the stack pointer. */
    private static boolean makesRoom(byte[] instruction) {
        int opcode = instruction[instruction[0] == 0x41 ? 1 : 0];
        return (opcode & 0xf8) == 0x50
                || (opcode == 0x48 && (instruction[1] & 0xfd) == 0x81 && (instruction[2] & 0xc7) == 0xc4);
    }

    private boolean holds(long address, byte[] bytes) {
        return Arrays.equals(code.bytesAt(address), 0, bytes.length, bytes, 0, bytes.length);
    }
}
