package dev.sledlens.machinecode;

/** Finds where an x86-64 instruction ends, from the opcode maps in appendix A of Intel's manual. For one thread. */
final class X86Lengths {
    /** How many bytes from an instruction's start may be read, even if they are no valid instruction. */
    static final int LOOKAHEAD = 32;

    static final int MAX_PREFIXES = 14;

    // What follows each opcode:
    //   .  nothing            b  8 bits           w  16 bits              e  24 bits         d  32 bits
    //   z  16 or 32 bits      v  16 to 64 bits    o  an address
    //   m  ModRM              B  ModRM, 8 bits    Z  ModRM, 16 or 32 bits D  ModRM, 32 bits
    //   t  ModRM, and an immediate if that selects TEST
    // What is no opcode:
    //   p  a prefix           x  the way to another map
    private static final String PRIMARY_MAP = "mmmmbz..mmmmbz.x"
            + "mmmmbz..mmmmbz.."
            + "mmmmbzp.mmmmbzp."
            + "mmmmbzp.mmmmbzp."
            + "pppppppppppppppp"
            + "................"
            + "..xmppppzZbB...."
            + "bbbbbbbbbbbbbbbb"
            + "BZ.Bmmmmmmmmmmmx"
            + "................"
            + "oooo....bz......"
            + "bbbbbbbbvvvvvvvv"
            + "BBw.xxBZe.w..b.."
            + "mmmm.x..mmmmmmmm"
            + "bbbbbbbbdd.b...."
            + "p.pp..tt......mm";

    private static final String MAP_0F = "mmmm.........m.B"
            + "mmmmmmmmmmmmmmmm"
            + "mmmm....mmmmmmmm"
            + "........x.x....."
            + "mmmmmmmmmmmmmmmm"
            + "mmmmmmmmmmmmmmmm"
            + "mmmmmmmmmmmmmmmm"
            + "BBBBmmm.mmmmmmmm"
            + "dddddddddddddddd"
            + "mmmmmmmmmmmmmmmm"
            + "...mBmmm...mBmmm"
            + "mmmmmmmmmmBmmmmm"
            + "mmBmBBBm........"
            + "mmmmmmmmmmmmmmmm"
            + "mmmmmmmmmmmmmmmm"
            + "mmmmmmmmmmmmmmmm";

    private static final char[] PRIMARY = PRIMARY_MAP.toCharArray();

    private int opcodeAt;
    private boolean narrowOperand;
    private boolean wideOperand;
    private boolean narrowAddress;

    /** Where the last instruction's opcode starts, after its prefixes. */
    int opcodeAt() {
        return opcodeAt;
    }

    /** The index after the instruction at {@code start}. What is no instruction takes at least one byte. */
    int end(byte[] code, int start) {
        narrowOperand = false;
        wideOperand = false;
        narrowAddress = false;
        int at = start;
        int opcode = code[at] & 0xff;
        while (PRIMARY[opcode] == 'p' && at - start < MAX_PREFIXES) {
            narrowOperand |= opcode == 0x66;
            narrowAddress |= opcode == 0x67;
            wideOperand = (opcode & 0xf8) == 0x48;
            opcode = code[++at] & 0xff;
        }
        opcodeAt = at;
        return PRIMARY[opcode] == 'x' ? endInOtherMap(code, at) : endOfOperands(PRIMARY[opcode], code, at + 1);
    }

    private int endInOtherMap(byte[] code, int at) {
        int next = code[at + 1] & 0xff;
        return switch (code[at] & 0xff) {
            case 0x0f ->
                MAP_0F.charAt(next) == 'x'
                        ? endOfOperands(next == 0x3a ? 'B' : 'm', code, at + 3)
                        : endOfOperands(MAP_0F.charAt(next), code, at + 2);
            case 0xc5 -> endInNumberedMap(1, code, at + 2); // two-byte VEX
            case 0xc4 -> endInNumberedMap(next & 0x1f, code, at + 3); // three-byte VEX
            case 0x62 -> endInNumberedMap(next & 7, code, at + 4); // EVEX
            case 0x8f ->
                (next & 0x1f) >= 8 // AMD's XOP, or else POP
                        ? endInNumberedMap(next & 0x1f, code, at + 3)
                        : endOfOperands('m', code, at + 1);
            default -> { // REX2
                wideOperand = (next & 8) != 0;
                yield endOfOperands((next < 0x80 ? PRIMARY_MAP : MAP_0F).charAt(code[at + 2] & 0xff), code, at + 3);
            }
        };
    }

    private int endInNumberedMap(int map, byte[] code, int at) {
        char operands =
                switch (map) {
                    case 1 -> MAP_0F.charAt(code[at] & 0xff);
                    case 3, 8 -> 'B';
                    case 10 -> 'D';
                    default -> 'm';
                };
        return endOfOperands(operands, code, at + 1);
    }

    private int endOfOperands(char operands, byte[] code, int at) {
        int word = narrowOperand && !wideOperand ? 2 : 4;
        return switch (operands) {
            case 'b' -> at + 1;
            case 'w' -> at + 2;
            case 'e' -> at + 3;
            case 'd' -> at + 4;
            case 'z' -> at + word;
            case 'v' -> at + (wideOperand ? 8 : word);
            case 'o' -> at + (narrowAddress ? 4 : 8);
            case 'm' -> endOfModRm(code, at);
            case 'B' -> endOfModRm(code, at) + 1;
            case 'Z' -> endOfModRm(code, at) + word;
            case 'D' -> endOfModRm(code, at) + 4;
            case 't' -> endOfModRm(code, at) + ((code[at] & 0x30) != 0 ? 0 : (code[at - 1] & 1) == 0 ? 1 : word);
            default -> at;
        };
    }

    /** Passes the ModRM byte, and the SIB byte and displacement that it asks for. */
    private static int endOfModRm(byte[] code, int at) {
        int mode = code[at] >> 6 & 3;
        if (mode == 3) {
            return at + 1;
        }
        boolean hasSib = (code[at] & 7) == 4;
        int base = code[hasSib ? at + 1 : at] & 7;
        int displacement = mode == 1 ? 1 : mode == 2 || base == 5 ? 4 : 0;
        return at + (hasSib ? 2 : 1) + displacement;
    }
}
