package dev.sledlens.trace;

import dev.sledlens.bytes.BadInputException;
import java.util.HashMap;
import java.util.Map;

/** Pairs the entries and exits of each thread, and keeps each function's statistics. */
final class Accountant {
    static final int MAX_FUNCTIONS = 1 << 20;

    // The kinds of function record, which are the same in both modes.
    private static final int EXIT = 1;
    private static final int TAIL_EXIT = 2;
    private static final int ENTRY_WITH_ARGUMENT = 3;

    private final String logName;
    private final double ticksPerSecond;
    private final StatsById functions = new StatsById();

    /** The other threads that are inside a call. */
    private final Map<Long, CallStack> waiting = new HashMap<>();

    private long thread;
    private CallStack stack = new CallStack();
    private long records;

    Accountant(String logName, double ticksPerSecond) {
        this.logName = logName;
        this.ticksPerSecond = ticksPerSecond;
    }

    /** Whether the runtime could have written a function record with these fields. */
    static boolean isValid(int kind, int id) {
        return kind <= ENTRY_WITH_ARGUMENT && id != 0;
    }

    /** Says whose records follow. */
    void switchTo(int processId, int threadId) {
        long next = (long) processId << 32 | Integer.toUnsignedLong(threadId);
        if (next == thread) {
            return;
        }
        if (!stack.isEmpty()) {
            waiting.put(thread, stack);
        }
        CallStack resumed = waiting.remove(next);
        if (resumed != null) {
            stack = resumed;
        } else if (!stack.isEmpty()) {
            stack = new CallStack();
        }
        thread = next;
    }

    void function(int kind, int id, long time) {
        records++;
        CallStats function = functions.get(id);
        if (function == null) {
            function = addFunction(id);
        }
        if (kind == EXIT || kind == TAIL_EXIT) {
            stack.exit(function, time);
        } else {
            stack.enter(function, time);
        }
    }

    void event() {
        records++;
    }

    /** Records of this thread are missing here, so a later exit may not belong to an open entry. */
    void gap() {
        stack.abandon();
    }

    long records() {
        return records;
    }

    StatsById finish() {
        stack.abandon();
        waiting.values().forEach(CallStack::abandon);
        return functions;
    }

    private CallStats addFunction(int id) {
        if (functions.size() == MAX_FUNCTIONS) {
            throw new BadInputException(logName, "the log has more function IDs than the limit of " + MAX_FUNCTIONS);
        }
        CallStats function = new CallStats(ticksPerSecond);
        functions.add(id, function);
        return function;
    }
}
