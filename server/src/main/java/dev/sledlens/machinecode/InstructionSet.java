package dev.sledlens.machinecode;

import dev.sledlens.binary.BinaryFile;
import org.jspecify.annotations.Nullable;

/** What is known of the instructions of one architecture. An array has {@link BranchDecoder#LOOKAHEAD} bytes to spare. */
enum InstructionSet {
    X86_64 {
        private static final int ENDBR64 = 0xfa1e_0ff3;

        @Override
        BranchDecoder branchDecoder() {
            return new X86Branches();
        }

        @Override
        boolean isLandingPad(byte[] code) {
            return BranchDecoder.int32(code, 0) == ENDBR64;
        }

        @Override
        int nopSize(byte[] code) {
            int at = 0;
            while ((code[at] == 0x66 || code[at] == 0x2e) && at < X86Lengths.MAX_PREFIXES) {
                at++;
            }
            boolean nop = code[at] == (byte) 0x90 || (code[at] == 0x0f && code[at + 1] == 0x1f);
            return nop ? new X86Lengths().end(code, 0) : 0;
        }
    },

    AARCH64 {
        private static final int NOP = 0xd503_201f;
        private static final int BTI = 0xd503_241f;
        private static final int BTI_TARGETS = 0xc0;

        @Override
        BranchDecoder branchDecoder() {
            return new Arm64Branches();
        }

        @Override
        boolean isLandingPad(byte[] code) {
            return (BranchDecoder.int32(code, 0) & ~BTI_TARGETS) == BTI;
        }

        @Override
        int nopSize(byte[] code) {
            return BranchDecoder.int32(code, 0) == NOP ? Arm64Branches.INSTRUCTION_SIZE : 0;
        }
    };

    /** Null for an architecture whose code is not decoded. AArch64's instructions are little-endian on any target. */
    static @Nullable InstructionSet of(BinaryFile file) {
        return switch (file.architecture()) {
            case "x86_64" -> X86_64;
            case "aarch64", "aarch64_be" -> AARCH64;
            default -> null;
        };
    }

    abstract BranchDecoder branchDecoder();

    /** Whether the code starts with ENDBR64 or BTI. */
    abstract boolean isLandingPad(byte[] code);

    /** The size of the NOP that the code starts with, or 0. */
    abstract int nopSize(byte[] code);
}
