package dev.sledlens.profile;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.sledlens.bytes.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Makes a profile of the records that it is given, in memory that follows the distinct stacks and not the records. */
public final class ProfileBuilder implements CallSink {
    /** Threads that begin after there are this many pairs of thread and function are pooled. */
    private static final int MAX_THREAD_TALLIES = 250_000;

    private final String logName;
    private final IntPredicate wantedThreads;
    private final CallStack.@Nullable Listener listener;
    private final CallGraph graph;
    private final StackTree tree;
    private final Map<Integer, String> names = new HashMap<>();
    private final List<CallStack> stacks = new ArrayList<>();
    private final LongObjectHashMap<CallStack> stacksByThread = new LongObjectHashMap<>();

    private double ticksPerSecond = 1;
    private long firstTime = Long.MAX_VALUE;
    private long records;

    /** Null while the records are of a thread that is not wanted. */
    private @Nullable CallStack stack;

    private int talliesOfOtherStacks;
    private int firstPooledStack = Integer.MAX_VALUE;

    public ProfileBuilder(String logName) {
        this(logName, StackTree.MAX_NODES, thread -> true, null);
    }

    ProfileBuilder(String logName, int maxNodes, IntPredicate wantedThreads, CallStack.@Nullable Listener listener) {
        this.logName = logName;
        this.wantedThreads = wantedThreads;
        this.listener = listener;
        this.graph = new CallGraph(logName);
        this.tree = new StackTree(graph, maxNodes);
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
        if (stack != null) {
            if (stack.number >= firstPooledStack && stack.isEmpty()) {
                stack.poolTallies();
            }
            talliesOfOtherStacks += stack.tallyCount();
        }
        stack = wantedThreads.test(threadId) ? stackOf(processId, threadId) : null;
        if (stack != null) {
            talliesOfOtherStacks -= stack.tallyCount();
        }
    }

    @Override
    public void enter(int function, long time) {
        CallStack current = beginRecord(time);
        if (current != null) {
            current.enter(function, time);
        }
    }

    @Override
    public void argument(long value) {
        if (stack != null) {
            stack.argument(value);
        }
    }

    @Override
    public void exit(int function, long time, boolean tail) {
        CallStack current = beginRecord(time);
        if (current != null) {
            current.exit(function, time, tail);
        }
    }

    @Override
    public void event() {
        records++;
    }

    @Override
    public void gap() {
        if (stack != null) {
            stack.gap();
        }
    }

    /** The profile of the records so far. More may follow. */
    public Profile build(LossReport losses, CallSource source) {
        return build(losses).withReplay(new LogReplay(logName, source, new LogClock(ticksPerSecond, firstTime)));
    }

    Profile build(LossReport losses) {
        stacks.forEach(each -> each.addOpenCalls(1));
        Profile profile = new ProfileAssembler(new LogClock(ticksPerSecond, firstTime), names)
                .assemble(graph, tree, stacks, records);
        stacks.forEach(each -> each.addOpenCalls(-1));
        return losses.applyTo(profile);
    }

    private @Nullable CallStack beginRecord(long time) {
        records++;
        if (time < firstTime) {
            firstTime = time;
        }
        if (tree.isFull()) {
            tree.fold(action -> stacks.forEach(each -> each.forEachOpenNode(action)));
        }
        return stack;
    }

    private CallStack stackOf(int process, int thread) {
        CallStack found = stacksByThread.get(ThreadCalls.key(process, thread));
        if (found == null) {
            if (talliesOfOtherStacks > MAX_THREAD_TALLIES) {
                firstPooledStack = Math.min(firstPooledStack, stacks.size());
            }
            boolean forked = !stacks.isEmpty() && process != stacks.get(0).process;
            found = new CallStack(process, thread, stacks.size(), forked, graph, tree, listener);
            stacksByThread.put(ThreadCalls.key(process, thread), found);
            stacks.add(found);
        }
        return found;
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
            builder.stacks.forEach(CallStack::end);
        }
    }
}
