package dev.sledlens.trace;

import dev.sledlens.profile.CallSink;

/** The kinds of XRay's function records, which are the same in both modes. */
final class FunctionRecord {
    private static final int EXIT = 1;
    private static final int TAIL_EXIT = 2;
    private static final int ENTRY_WITH_ARGUMENT = 3;

    private FunctionRecord() {}

    /** Whether the runtime could have written a function record with these fields. */
    static boolean isValid(int kind, int id) {
        return kind <= ENTRY_WITH_ARGUMENT && id != 0;
    }

    static void send(CallSink sink, int kind, int id, long time) {
        if (kind == EXIT || kind == TAIL_EXIT) {
            sink.exit(id, time);
        } else {
            sink.enter(id, time);
        }
    }
}
