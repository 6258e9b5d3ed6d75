package dev.sledlens.machinecode;

/** The calls and jumps of x86-64: relative ones, and those through a pointer relative to RIP. */
final class X86Branches extends BranchDecoder {
    private static final int CALL_THROUGH_RIP = 0x15;
    private static final int JUMP_THROUGH_RIP = 0x25;

    private final X86Lengths lengths = new X86Lengths();

    @Override
    int decode(byte[] code, int at, long address) {
        int end = lengths.end(code, at);
        int opcode = code[lengths.opcodeAt()] & 0xff;
        int next = code[lengths.opcodeAt() + 1] & 0xff;
        boolean shortJump = opcode == 0xeb || opcode >> 4 == 7;
        if (opcode == 0xe8 || (opcode == 0xff && next == CALL_THROUGH_RIP)) {
            flow = Flow.CALL;
        } else if (shortJump
                || opcode == 0xe9
                || (opcode == 0x0f && next >> 4 == 8)
                || (opcode == 0xff && next == JUMP_THROUGH_RIP)) {
            flow = Flow.JUMP;
        } else {
            flow = Flow.OTHER;
            return end - at;
        }
        long following = address + (end - at);
        direct = opcode != 0xff;
        operand = following - (shortJump ? 1 : 4);
        target = following + (shortJump ? code[end - 1] : int32(code, end - 4));
        return end - at;
    }
}
