package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import dev.sledlens.bytes.BadInputException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Pairs the entries and exits of each thread, and keeps each function's statistics. */
public final class ProfileBuilder implements CallSink {
    static final int MAX_FUNCTIONS = 1 << 20;

    private final String logName;
    private final IntObjectHashMap<CallStats> functions = new IntObjectHashMap<>();

    /** The other threads that are inside a call. */
    private final Map<Long, CallStack> waiting = new HashMap<>();

    private double ticksPerSecond = 1;
    private long thread;
    private CallStack stack = new CallStack();
    private long records;

    public ProfileBuilder(String logName) {
        this.logName = logName;
    }

    @Override
    public void clock(double ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
    }

    @Override
    public void thread(int processId, int threadId) {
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

    @Override
    public void enter(int function, long time) {
        records++;
        stack.enter(statsOf(function), time);
    }

    @Override
    public void exit(int function, long time) {
        records++;
        stack.exit(statsOf(function), time);
    }

    @Override
    public void event() {
        records++;
    }

    @Override
    public void gap() {
        stack.abandon();
    }

    public Profile finish() {
        stack.abandon();
        waiting.values().forEach(CallStack::abandon);
        return new Profile(functions, records, List.of());
    }

    private CallStats statsOf(int id) {
        CallStats known = functions.get(id);
        return known != null ? known : addFunction(id);
    }

    private CallStats addFunction(int id) {
        if (functions.size() == MAX_FUNCTIONS) {
            throw new BadInputException(logName, "the log has more function IDs than the limit of " + MAX_FUNCTIONS);
        }
        CallStats function = new CallStats(ticksPerSecond);
        functions.put(id, function);
        return function;
    }
}
