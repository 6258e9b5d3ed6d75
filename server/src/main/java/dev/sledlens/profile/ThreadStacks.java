package dev.sledlens.profile;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Gives each record to the stack of its thread. */
final class ThreadStacks implements RecordQueue.BatchConsumer {
    /** Threads that begin after there are this many pairs of thread and function are pooled. */
    private static final int MAX_THREAD_TALLIES = 250_000;

    private final IntPredicate wantedThreads;
    private final CallStack.@Nullable Listener listener;
    private final CallGraph graph;
    private final StackTree tree;
    private final List<CallStack> stacks = new ArrayList<>();
    private final LongObjectHashMap<CallStack> stacksByThread = new LongObjectHashMap<>();

    /** Null while the records are of a thread that is not wanted. */
    private @Nullable CallStack current;

    private long firstTime = Long.MAX_VALUE;

    private int talliesOfOtherStacks;
    private int firstPooledStack = Integer.MAX_VALUE;

    ThreadStacks(String logName, int maxNodes, IntPredicate wantedThreads, CallStack.@Nullable Listener listener) {
        this.wantedThreads = wantedThreads;
        this.listener = listener;
        this.graph = new CallGraph(logName);
        this.tree = new StackTree(graph, maxNodes);
    }

    @Override
    public void accept(long[] words, int length) {
        if (tree.isFull()) {
            tree.fold(action -> stacks.forEach(stack -> stack.frames.forEachOpenNode(action)));
        }
        for (int at = 0; at < length; ) {
            int operation = RecordQueue.operation(words[at]);
            long value = words[at + 1];
            if (operation <= RecordQueue.LEAF_CALL) {
                firstTime = Math.min(firstTime, value);
                at = current == null ? at + 2 : acceptCalls(current, words, at, length);
                continue;
            }
            if (operation == RecordQueue.THREAD) {
                switchTo((int) (value >>> 32), (int) value);
            } else if (current != null && operation == RecordQueue.ARGUMENT) {
                current.argument(value);
            } else if (current != null) {
                current.gap();
            }
            at += 2;
        }
    }

    LogClock clock(double ticksPerSecond) {
        return new LogClock(ticksPerSecond, firstTime);
    }

    Profile toProfile(double ticksPerSecond, Map<Integer, String> names, long records) {
        stacks.forEach(stack -> stack.addOpenCalls(1));
        Profile profile = new ProfileAssembler(clock(ticksPerSecond), names).assemble(graph, tree, stacks, records);
        stacks.forEach(stack -> stack.addOpenCalls(-1));
        return profile;
    }

    /** No more records will come. */
    void end() {
        stacks.forEach(CallStack::end);
    }

    /** Takes entries and exits up to the next other record, and returns where that is. */
    private int acceptCalls(CallStack stack, long[] words, int from, int length) {
        for (int at = from; at < length; at += 2) {
            long word = words[at];
            int operation = RecordQueue.operation(word);
            int function = (int) (word >>> 32);
            if (operation == RecordQueue.LEAF_CALL) {
                stack.leafCall(function, words[at + 1], RecordQueue.leafTicks(word));
            } else if (operation == RecordQueue.ENTRY) {
                stack.enter(function, words[at + 1]);
            } else if (operation <= RecordQueue.TAIL_EXIT) {
                stack.exit(function, words[at + 1], operation == RecordQueue.TAIL_EXIT);
            } else {
                return at;
            }
        }
        return length;
    }

    private void switchTo(int process, int thread) {
        if (current != null) {
            if (current.frames.number >= firstPooledStack && current.frames.isEmpty()) {
                current.frames.poolTallies();
            }
            talliesOfOtherStacks += current.frames.tallies.size();
        }
        current = wantedThreads.test(thread) ? stackOf(process, thread) : null;
        if (current != null) {
            talliesOfOtherStacks -= current.frames.tallies.size();
        }
    }

    private CallStack stackOf(int process, int thread) {
        CallStack found = stacksByThread.get(ThreadCalls.key(process, thread));
        if (found == null) {
            if (talliesOfOtherStacks > MAX_THREAD_TALLIES) {
                firstPooledStack = Math.min(firstPooledStack, stacks.size());
            }
            boolean forked = !stacks.isEmpty() && process != stacks.get(0).process;
            found = new CallStack(process, thread, forked, new FrameStack(stacks.size(), graph, tree), graph, listener);
            stacksByThread.put(ThreadCalls.key(process, thread), found);
            stacks.add(found);
        }
        return found;
    }
}
