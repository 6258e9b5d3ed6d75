package dev.sledlens.dwarf;

/**
 * The layout of an entry that has at most one value of variable size, as nine in ten have, packed into an int. A
 * gigabyte binary has 70 million entries, so their sizes are worked out with few loads and branches.
 */
final class EntryShape {
    /** Of any other entry. */
    static final int NONE = 0;

    /** {@link #end} reads no further than this past its start. */
    static final int MAX_LOOKAHEAD = 0x102;

    // The lowest byte counts the bytes of fixed size before the variable value, and the next one those after it.
    private static final int CHILDREN = 1 << 16;
    private static final int FIXED = 1 << 17;
    private static final int WITH_NUMBER = 1 << 18;
    private static final int WITH_BLOCK = 1 << 19;

    /** Marks the shape of an inlined call whose values begin with its origin. */
    static final int INLINED_CALL = 1 << 20;

    /** Marks the shape of a subprogram without code. */
    static final int DECLARATION = 1 << 21;

    private EntryShape() {}

    /** {@code runs} and {@code lastRun} are as in {@link Abbreviation}. */
    static int of(int[] runs, int lastRun, boolean hasChildren) {
        int before = runs.length == 0 ? 0 : runs[0];
        int kind = runs.length == 0 ? FIXED : runs.length == 2 ? kindOf(runs[1]) : NONE;
        boolean fits = kind != NONE && before <= 0xff && lastRun <= 0xff;
        return fits ? kind | (hasChildren ? CHILDREN : 0) | lastRun << 8 | before : NONE;
    }

    private static int kindOf(int form) {
        return Form.isNumber(form) ? WITH_NUMBER : form == Form.EXPRLOC ? WITH_BLOCK : NONE;
    }

    static boolean hasChildren(int shape) {
        return (shape & CHILDREN) != 0;
    }

    /** Where the entry whose values begin at {@code start} ends, or -1 if its variable value is unusually long. */
    static int end(int shape, byte[] bytes, int start) {
        int at = start + (shape & 0xff);
        if ((shape & FIXED) == 0) {
            int first = bytes[at++];
            if ((shape & WITH_BLOCK) != 0) {
                if (first < 0) {
                    return -1;
                }
                at += first;
            } else if (first < 0 && bytes[at++] < 0 && bytes[at++] < 0) {
                return -1;
            }
        }
        return at + (shape >>> 8 & 0xff);
    }
}
