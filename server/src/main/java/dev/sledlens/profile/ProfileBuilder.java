package dev.sledlens.profile;

import dev.sledlens.bytes.Progress;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Makes a profile of the records that it is given, in memory that follows the distinct stacks and not the records. */
public final class ProfileBuilder implements CallSink {
    private final String logName;
    private final ThreadStacks stacks;
    private final RecordQueue queue;
    private final Map<Integer, String> names = new HashMap<>();

    private double ticksPerSecond = 1;
    private long records;

    public ProfileBuilder(String logName) {
        this(logName, StackTree.MAX_NODES, thread -> true, null);
    }

    ProfileBuilder(String logName, int maxNodes, IntPredicate wantedThreads, CallStack.@Nullable Listener listener) {
        this.logName = logName;
        this.stacks = new ThreadStacks(logName, maxNodes, wantedThreads, listener);
        this.queue = new RecordQueue(stacks, listener == null);
    }

    @Override
    public void clock(double ticksPerSecond) {
        this.ticksPerSecond = ticksPerSecond;
    }

    @Override
    public void name(int function, String name) {
        names.put(function, name);
    }

    @Override
    public void thread(int processId, int threadId) {
        queue.add(RecordQueue.THREAD, 0, ThreadCalls.key(processId, threadId));
    }

    @Override
    public void enter(int function, long time) {
        records++;
        queue.add(RecordQueue.ENTRY, function, time);
    }

    @Override
    public void argument(long value) {
        queue.add(RecordQueue.ARGUMENT, 0, value);
    }

    @Override
    public void exit(int function, long time, boolean tail) {
        records++;
        if (tail || !queue.tryEndLeafCall(function, time)) {
            queue.add(tail ? RecordQueue.TAIL_EXIT : RecordQueue.EXIT, function, time);
        }
    }

    @Override
    public void event() {
        records++;
    }

    @Override
    public void gap() {
        queue.add(RecordQueue.GAP, 0, 0);
    }

    /** The profile of the records so far. More may follow. */
    public Profile build(LossReport losses, CallSource source) {
        return build(losses).withReplay(new LogReplay(logName, source, stacks.clock(ticksPerSecond)));
    }

    Profile build(LossReport losses) {
        queue.flush();
        return losses.applyTo(stacks.toProfile(ticksPerSecond, names, records));
    }

    /** Holds nothing of the builder that made it, which can then be collected. */
    private record LogReplay(String logName, CallSource source, LogClock clock) implements Profile.Replay {
        @Override
        public Profile ofThread(int threadId, Progress progress) {
            ProfileBuilder builder =
                    new ProfileBuilder(logName, StackTree.MAX_NODES, thread -> thread == threadId, null);
            return builder.build(source.replay(builder, progress));
        }

        @Override
        public void forEachCall(Consumer<TimedCall> listener, Progress progress) {
            CallStack.Listener toSeconds = (stack, frame, ticks) -> listener.accept(new TimedCall(
                    stack.process,
                    stack.thread,
                    frame.function,
                    clock.sinceStart(frame.entryTime()),
                    clock.seconds(ticks),
                    frame.loggedArgument()));
            ProfileBuilder builder = new ProfileBuilder(logName, StackTree.MAX_NODES, thread -> true, toSeconds);
            source.replay(builder, progress);
            builder.queue.flush();
            builder.stacks.end();
        }
    }
}
