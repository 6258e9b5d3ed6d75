package dev.sledlens.machinecode;

/** Decodes one instruction after another, and tells of those that call or jump to a known place. For one thread. */
abstract class BranchDecoder {
    /** How many bytes an array must have from an instruction's start. */
    static final int LOOKAHEAD = X86Lengths.LOOKAHEAD;

    enum Flow {
        /** No branch, or one whose target is computed at run time. */
        OTHER,
        CALL,
        JUMP
    }

    Flow flow = Flow.OTHER;

    /** Where a direct branch leads; for an indirect one, the address of the pointer that it follows. */
    long target;

    /** Whether the instruction itself holds the distance to the code that it leads to. */
    boolean direct;

    /** The address of the bytes that name the target, which in an object file have a relocation. */
    long operand;

    /** Returns the size of the instruction at an index of the array, which lies at {@code address} in the binary. */
    abstract int decode(byte[] code, int at, long address);

    /** Forgets what earlier instructions left in registers. */
    void startFunction() {}

    static int int32(byte[] code, int at) {
        return (code[at] & 0xff) | (code[at + 1] & 0xff) << 8 | (code[at + 2] & 0xff) << 16 | code[at + 3] << 24;
    }
}
