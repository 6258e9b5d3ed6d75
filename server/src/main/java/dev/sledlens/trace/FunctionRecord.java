package dev.sledlens.trace;

/** The kinds of XRay's function records, which are the same in both modes. */
final class FunctionRecord {
    static final int ENTRY = 0;
    static final int EXIT = 1;
    static final int TAIL_EXIT = 2;
    static final int ENTRY_WITH_ARGUMENT = 3;

    private FunctionRecord() {}

    /** Whether the runtime could have written a function record with these fields. */
    static boolean isValid(int kind, int id) {
        return kind <= ENTRY_WITH_ARGUMENT && id != 0;
    }

    static boolean isExit(int kind) {
        return kind == EXIT || kind == TAIL_EXIT;
    }
}
