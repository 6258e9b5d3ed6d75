package dev.sledlens.profile;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.ToLongFunction;

/** What is counted of one function while a log is read. Times are in ticks. */
final class FunctionTally {
    /** How many skipped calls wait for their exit. So many fibers can be suspended in one function. */
    private static final int MAX_SKIPPED = 1024;

    /** A call that a caller's exit ended. An exception left it, unless it is a fiber's and its own exit follows. */
    private record SkippedCall(long entryTime, long ticks, long selfTicks) {}

    final int id;
    final SlowestCalls slowest = new SlowestCalls();

    /** The calls on the threads that have no tallies of their own. */
    final ThreadTally otherThreads;

    long selfTicks;
    long unfinished;

    // The kinds of record that were seen.
    boolean hasEntry;
    boolean hasArgument;
    boolean hasExit;
    boolean hasTailExit;

    private final Durations durations = new Durations();
    private final Durations selfDurations = new Durations();

    /** Calls without callees, which are in neither of those: their two durations are the same. */
    private final Durations leafDurations = new Durations();

    private final Set<Loss> losses = EnumSet.noneOf(Loss.class);
    private final Deque<SkippedCall> skipped = new ArrayDeque<>(0);
    private long estimated;
    private long exitsWithoutEntry;

    FunctionTally(int id) {
        this.id = id;
        this.otherThreads = new ThreadTally(id);
    }

    void noteExit(boolean tail) {
        if (tail) {
            hasTailExit = true;
        } else {
            hasExit = true;
        }
    }

    void addCall(long ticks, long ownTicks) {
        durations.add(ticks);
        selfDurations.add(ownTicks);
    }

    void addLeafCall(long ticks) {
        leafDurations.add(ticks);
    }

    void addSkippedCall(long entryTime, long ticks, long ownTicks) {
        skipped.add(new SkippedCall(entryTime, ticks, ownTicks));
        if (skipped.size() > MAX_SKIPPED) {
            SkippedCall oldest = skipped.remove();
            addCall(oldest.ticks, oldest.selfTicks);
            estimated++;
        }
    }

    /** Gives an exit without an entry to the oldest skipped call, if there is one. */
    boolean resumeSkippedCall(long exitTime, long ticksSinceResumed) {
        SkippedCall call = skipped.peek();
        if (call == null || exitTime - call.entryTime < 0) {
            return false;
        }
        skipped.remove();
        addCall(exitTime - call.entryTime, call.selfTicks + ticksSinceResumed);
        losses.add(Loss.STACK_SWITCH);
        return true;
    }

    void addExitWithoutEntry(Loss cause) {
        exitsWithoutEntry++;
        losses.add(cause);
    }

    void add(Loss loss) {
        losses.add(loss);
    }

    Set<RecordKind> kindsSeen() {
        Set<RecordKind> seen = EnumSet.allOf(RecordKind.class);
        seen.removeIf(kind -> !switch (kind) {
            case ENTRY -> hasEntry;
            case ENTRY_WITH_ARGUMENT -> hasArgument;
            case EXIT -> hasExit;
            case TAIL_EXIT -> hasTailExit;
        });
        return Collections.unmodifiableSet(seen);
    }

    /** @param open the calls that are on a stack now */
    CallStats toStats(double ticksPerSecond, double totalSeconds, long open) {
        Set<Loss> all = EnumSet.copyOf(losses);
        if (open > 0) {
            all.add(Loss.OPEN_AT_END);
        }
        long allEstimated = estimated + skipped.size();
        if (allEstimated > 0) {
            all.add(Loss.SKIPPED_EXIT);
        }
        return new CallStats(
                distribution(durations, SkippedCall::ticks, ticksPerSecond),
                distribution(selfDurations, SkippedCall::selfTicks, ticksPerSecond),
                totalSeconds,
                (double) selfTicks / ticksPerSecond,
                allEstimated + unfinished + open + exitsWithoutEntry,
                allEstimated,
                unfinished + open,
                Collections.unmodifiableSet(all));
    }

    private Distribution distribution(Durations framed, ToLongFunction<SkippedCall> ticks, double ticksPerSecond) {
        Durations all = new Durations();
        all.addAll(framed);
        all.addAll(leafDurations);
        for (SkippedCall call : skipped) {
            all.add(ticks.applyAsLong(call));
        }
        return all.toDistribution(ticksPerSecond);
    }
}
