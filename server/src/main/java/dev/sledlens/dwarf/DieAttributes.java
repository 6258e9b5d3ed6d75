package dev.sledlens.dwarf;

/** The attributes that we use of one debugging entry, as stored. An instance is filled again and again. */
final class DieAttributes {
    static final int IGNORED = -1;
    static final int NAME = 0;
    static final int LINKAGE_NAME = 1;
    static final int LOW_PC = 2;
    static final int HIGH_PC = 3;
    static final int RANGES = 4;
    static final int ABSTRACT_ORIGIN = 5;
    static final int SPECIFICATION = 6;
    static final int DECL_FILE = 7;
    static final int DECL_LINE = 8;
    static final int CALL_FILE = 9;
    static final int CALL_LINE = 10;
    static final int ARTIFICIAL = 11;
    static final int STMT_LIST = 12;
    static final int COMP_DIR = 13;
    static final int PRODUCER = 14;
    static final int STR_OFFSETS_BASE = 15;
    static final int ADDR_BASE = 16;
    static final int RNGLISTS_BASE = 17;
    static final int GNU_RANGES_BASE = 18;
    static final int DWO_NAME = 19;
    static final int GNU_DWO_ID = 20;
    static final int CALL_PC = 21;
    static final int TAIL_CALL = 22;
    static final int OBJECT_POINTER = 23;
    static final int TYPE = 24;
    private static final int SLOTS = 25;

    private final long[] values = new long[SLOTS];
    private final int[] forms = new int[SLOTS];
    private int present;

    /**
     * The slot for a DW_AT code, DWARF 5 section 7.5.4. Where a slot has two codes, one is the older vendor extension.
     */
    static int slotOf(long attribute) {
        return switch ((int) attribute) {
            case 0x03 -> NAME;
            case 0x6e, 0x2007 -> LINKAGE_NAME;
            case 0x11 -> LOW_PC;
            case 0x12 -> HIGH_PC;
            case 0x55 -> RANGES;
            case 0x31 -> ABSTRACT_ORIGIN;
            case 0x47 -> SPECIFICATION;
            case 0x3a -> DECL_FILE;
            case 0x3b -> DECL_LINE;
            case 0x58 -> CALL_FILE;
            case 0x59 -> CALL_LINE;
            case 0x34 -> ARTIFICIAL;
            case 0x10 -> STMT_LIST;
            case 0x1b -> COMP_DIR;
            case 0x25 -> PRODUCER;
            case 0x72 -> STR_OFFSETS_BASE;
            case 0x73, 0x2133 -> ADDR_BASE;
            case 0x74 -> RNGLISTS_BASE;
            case 0x2132 -> GNU_RANGES_BASE;
            case 0x76, 0x2130 -> DWO_NAME;
            case 0x2131 -> GNU_DWO_ID;
            case 0x81 -> CALL_PC;
            case 0x82, 0x2115 -> TAIL_CALL;
            case 0x64 -> OBJECT_POINTER;
            case 0x49 -> TYPE;
            // A call site's return address and callee, in the slots where GNU's form of the entry has them.
            case 0x7d -> LOW_PC;
            case 0x7f -> ABSTRACT_ORIGIN;
            default -> IGNORED;
        };
    }

    void clear() {
        present = 0;
    }

    void set(int slot, int form, long value) {
        present |= 1 << slot;
        forms[slot] = form;
        values[slot] = value;
    }

    boolean has(int slot) {
        return (present & 1 << slot) != 0;
    }

    /** 0 if the entry lacks the attribute. */
    long value(int slot) {
        return has(slot) ? values[slot] : 0;
    }

    int form(int slot) {
        return forms[slot];
    }

    /** A line number, or 0 if there is none that a file could have. */
    int line(int slot) {
        long line = value(slot);
        return line < 0 || line > Integer.MAX_VALUE ? 0 : (int) line;
    }
}
