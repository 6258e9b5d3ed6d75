package dev.sledlens.machinecode;

/**
 * The calls and jumps of AArch64. One through the GOT takes three instructions (ADRP, LDR, BLR), which the compiler may
 * set far apart, so the decoder follows addresses through the registers.
 */
final class Arm64Branches extends BranchDecoder {
    static final int INSTRUCTION_SIZE = 4;

    private static final int STACK_POINTER = 31;
    /** The bits of x19 to x29, which a callee preserves. */
    private static final int CALLEE_SAVED = 0x3ff8_0000;

    // For each register: its address or the address that it was loaded from, and the instruction that named that.
    private final long[] values = new long[32];
    private final long[] operands = new long[32];
    // A bit for each register.
    private int known;
    private int loaded;

    @Override
    void startFunction() {
        known = 0;
    }

    @Override
    int decode(byte[] code, int at, long address) {
        int word = int32(code, at);
        int source = word >> 5 & 31;
        flow = Flow.OTHER;
        direct = (word & 0x7c00_0000) == 0x1400_0000;
        if (direct) { // B, BL
            branch(word < 0, address + (word << 6 >> 4), address);
        } else if ((word & 0xffdf_fc1f) == 0xd61f_0000) { // BR, BLR
            boolean call = (word & 0x0020_0000) != 0;
            if (has(known, source)) {
                branch(call, values[source], operands[source]);
            } else if (call) {
                known &= CALLEE_SAVED;
            }
        } else {
            track(word, source, address);
        }
        return INSTRUCTION_SIZE;
    }

    private void branch(boolean call, long to, long namedAt) {
        flow = call ? Flow.CALL : Flow.JUMP;
        target = to;
        operand = namedAt;
        known &= call ? CALLEE_SAVED : -1;
    }

    private void track(int word, int source, long address) {
        int register = word & 31;
        boolean sourceIsAddress = has(known & ~loaded, source);
        long immediate = word >> 10 & 0xfff;
        if ((word & 0x1f00_0000) == 0x1000_0000) { // ADR, ADRP
            int signedHighBits = word << 8 >> 13;
            long distance = (long) signedHighBits << 2 | (word >> 29 & 3);
            set(register, word < 0 ? (address & ~0xfffL) + (distance << 12) : address + distance, address, false);
        } else if ((word & 0xffc0_0000) == 0x9100_0000 && sourceIsAddress) { // ADD
            set(register, values[source] + immediate, address, false);
        } else if ((word & 0xffc0_0000) == 0xf940_0000 && sourceIsAddress) { // LDR
            set(register, values[source] + 8 * immediate, address, true);
        } else if ((word & 0xffe0_ffe0) == 0xaa00_03e0 && has(known, word >> 16 & 31)) { // MOV
            int from = word >> 16 & 31;
            set(register, values[from], operands[from], has(loaded, from));
        } else if (overwrites(word, source)) {
            known &= ~(1 << register);
        }
    }

    /** An epilogue's loads do not count: the code that follows its return still sees the registers as they were. */
    private static boolean overwrites(int word, int base) {
        boolean arithmetic = (word & 0x1c00_0000) == 0x1000_0000 || (word & 0x0e00_0000) == 0x0a00_0000;
        boolean load = (word & 0x0e40_0000) == 0x0840_0000;
        return arithmetic || (load && !(base == STACK_POINTER && has(CALLEE_SAVED, word & 31)));
    }

    private void set(int register, long value, long namedAt, boolean fromMemory) {
        if (register != STACK_POINTER) {
            values[register] = value;
            operands[register] = namedAt;
            known |= 1 << register;
            loaded = fromMemory ? loaded | 1 << register : loaded & ~(1 << register);
        }
    }

    private static boolean has(int registers, int register) {
        return (registers >> register & 1) != 0;
    }
}
