package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.IntObjectCursor;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Pairs the entries and exits of one thread, and adds each call to the tallies. */
final class CallStack {
    static final int MAX_DEPTH = 1 << 20;

    /** A longer step, of months at any clock's rate, is as false as a step back. */
    private static final int MAX_STEP_BITS = 55;

    /** A step back of less than this part of a call does not change what is shown of it. */
    private static final int NEGLIGIBLE_PART = 200;

    private static final int ENTRY = 1 << RecordKind.ENTRY.ordinal();
    private static final int ENTRY_WITH_ARGUMENT = 1 << RecordKind.ENTRY_WITH_ARGUMENT.ordinal();
    private static final int EXIT = 1 << RecordKind.EXIT.ordinal();
    private static final int TAIL_EXIT = 1 << RecordKind.TAIL_EXIT.ordinal();

    /** Hears of each call that ends. */
    interface Listener {
        void ended(CallStack stack, Frame frame, long ticks);
    }

    final int process;
    final int thread;

    /** Counts the stacks from 0. */
    final int number;

    private final boolean forked;
    private final CallGraph graph;
    private final StackTree tree;
    private final @Nullable Listener listener;
    private final Frame base;
    private final IntObjectHashMap<ThreadTally> tallies = new IntObjectHashMap<>();

    /** How often each pair of caller and callee is open above its callee's outermost frame. */
    private final LongIntHashMap recursiveEdges = new LongIntHashMap();

    private Frame top;
    private long serial;
    private long calls;
    private boolean afterGap;

    /** The time of the last record, on a clock that follows the log's but never steps back. */
    private long now;

    /** How far that clock is ahead of the log's. */
    private long clockLead;

    private boolean clockIsSet;

    /** @param forked whether the process may have begun inside calls that its parent entered */
    CallStack(
            int process,
            int thread,
            int number,
            boolean forked,
            CallGraph graph,
            StackTree tree,
            @Nullable Listener listener) {
        this.process = process;
        this.thread = thread;
        this.number = number;
        this.forked = forked;
        this.graph = graph;
        this.tree = tree;
        this.listener = listener;
        this.base = new Frame(null, tree.root);
        this.top = base;
        this.serial = (long) number << 40;
    }

    boolean isEmpty() {
        return top.depth == 0;
    }

    void enter(int function, long time) {
        advance(time);
        Frame frame = push(function, now);
        frame.edge.callee.kinds |= ENTRY;
        count(frame);
    }

    /**
     * Counts a call whose exit follows its entry at once, as most do, without a frame. It declines every call of which
     * there is more to say, and then changes no tally.
     */
    boolean tryLeafCall(int id, long entryTime, long exitTime) {
        Frame caller = top;
        long wait = entryTime + clockLead - now;
        long ticks = exitTime - entryTime;
        if ((wait | ticks) >>> MAX_STEP_BITS != 0
                || !clockIsSet
                || caller.depth >= StackTree.EXACT_DEPTH
                || listener != null) {
            return false;
        }
        StackNode node = tree.child(caller.node, id);
        ThreadTally onThread = tallyOf(node);
        EdgeTally edge = node.edge;
        FunctionTally function = edge.callee;
        if (onThread.open > 0 || ticks > function.slowest.threshold || node.isStandIn) {
            return false;
        }
        now += wait + ticks;
        calls++;
        node.calls++;
        node.selfTicks += ticks;
        edge.calls++;
        edge.totalTicks += ticks;
        onThread.calls++;
        onThread.totalTicks += ticks;
        function.kinds |= ENTRY | EXIT;
        function.selfTicks += ticks;
        function.addLeafCall(ticks);
        addToCaller(caller, node, ticks);
        return true;
    }

    void argument(long value) {
        // A later one is that of a deeper call, which the runtime dropped.
        if (!top.hasArgument) {
            top.hasArgument = true;
            top.argument = value;
        }
        top.edge.callee.kinds |= ENTRY_WITH_ARGUMENT;
    }

    void exit(int function, long time, boolean tail) {
        long before = now;
        advance(time);
        if (top.function == function) {
            top.edge.callee.kinds |= tail ? TAIL_EXIT : EXIT;
            endCall();
        } else {
            graph.function(function).kinds |= tail ? TAIL_EXIT : EXIT;
            exitBelowTop(function, now - before);
        }
    }

    /** The log has a gap inside the open calls. */
    void gap() {
        abandonAbove(0, Loss.DAMAGED);
        afterGap = true;
        clockIsSet = false;
    }

    /** The log has ended inside the open calls. */
    void end() {
        abandonAbove(0, Loss.OPEN_AT_END);
    }

    /** Adds the time of the open calls so far to the tallies, or with -1 takes it back so that reading can go on. */
    void addOpenCalls(int sign) {
        admit(top);
        long openCalleeTicks = 0;
        for (Frame frame = top; frame.depth > 0; frame = frame.below) {
            long ticks = now - frame.start;
            addTime(frame, sign * ticks, sign * (ticks - frame.calleeTicks - openCalleeTicks));
            openCalleeTicks = ticks;
        }
        base.calleeTicks += sign * openCalleeTicks;
    }

    void forEachOpenNode(Consumer<StackNode> action) {
        for (Frame frame = top; frame.depth > 0; frame = frame.below) {
            action.accept(frame.node);
        }
    }

    void forEachTally(BiConsumer<Integer, ThreadTally> action) {
        for (IntObjectCursor<ThreadTally> tally : tallies) {
            action.accept(tally.key, tally.value);
        }
    }

    int tallyCount() {
        return tallies.size();
    }

    /** Moves the tallies of an empty stack to those that all further threads share. */
    void poolTallies() {
        forEachTally((function, tally) -> {
            ThreadTally others = graph.function(function).otherThreads;
            others.calls += tally.calls;
            others.totalTicks += tally.totalTicks;
            tally.owner = ThreadTally.NO_OWNER;
        });
        tallies.release();
        base.above = null;
    }

    ThreadCalls toThreadCalls(LogClock clock) {
        return new ThreadCalls(process, thread, calls, clock.seconds(base.calleeTicks));
    }

    private void advance(long time) {
        long step = time + clockLead - now;
        if (step >>> MAX_STEP_BITS == 0 && clockIsSet) {
            now += step;
        } else {
            clockLead = now - time;
            clockIsSet = true;
        }
    }

    private Frame push(int function, long start) {
        Frame caller = top;
        Frame frame = caller.above;
        if (frame == null) {
            return pushNewFrame(function, start);
        }
        StackNode node;
        if (caller.depth < StackTree.EXACT_DEPTH) {
            node = tree.child(caller.node, function);
            frame.edge = node.edge;
        } else {
            node = tree.nodeOf(caller.node, frame.depth, function, false);
            frame.edge = graph.edge(caller.function, function);
        }
        if (node.isStandIn) {
            frame.anchor = caller.node.isStandIn ? caller.anchor : caller.node;
        }
        ThreadTally onThread = tallyOf(node);
        frame.function = function;
        frame.node = node;
        frame.onThread = onThread;
        frame.serial = ++serial;
        frame.start = start;
        frame.clockLead = clockLead;
        frame.hasArgument = false;
        frame.forgetCallees();
        frame.outermost = onThread.open++ == 0;
        if (frame.outermost) {
            onThread.outermostCaller = caller.function;
            frame.outermostOfEdge = true;
        } else {
            frame.outermostOfEdge = countRecursion(frame, 1) == 1 && onThread.outermostCaller != caller.function;
        }
        top = frame;
        return frame;
    }

    private Frame pushNewFrame(int function, long start) {
        if (top.depth < MAX_DEPTH) {
            top.above = new Frame(top, tree.root);
        } else {
            // A loop that catches exceptions leaves a frame for each. The loop's own frame lies low.
            abandonAbove(MAX_DEPTH / 2, Loss.SKIPPED_EXIT);
        }
        return push(function, start);
    }

    private int countRecursion(Frame frame, int change) {
        return recursiveEdges.addTo(EdgeTally.key(frame.below.function, frame.function), change);
    }

    private ThreadTally tallyOf(StackNode node) {
        ThreadTally last = node.lastThread;
        return last.owner == number ? last : lookUpTally(node);
    }

    private ThreadTally lookUpTally(StackNode node) {
        ThreadTally tally = tallies.get(node.function);
        if (tally == null) {
            tally = new ThreadTally(number);
            tallies.put(node.function, tally);
        }
        node.lastThread = tally;
        return tally;
    }

    private void count(Frame frame) {
        calls++;
        frame.node.calls++;
        frame.edge.calls++;
        frame.onThread.calls++;
    }

    /** The exit of the call on top has come. */
    private void endCall() {
        Frame frame = top;
        FunctionTally function = frame.edge.callee;
        long ticks = pop();
        function.addCall(ticks, ticks - frame.calleeTicks);
        if (ticks > function.slowest.threshold) {
            keepAsSlow(frame, ticks);
        }
        if (frame.clockLead != clockLead && Math.abs(clockLead - frame.clockLead) > ticks / NEGLIGIBLE_PART) {
            function.add(Loss.CLOCK_STEPPED_BACK);
        }
    }

    private void keepAsSlow(Frame frame, long ticks) {
        frame.edge.callee.slowest.add(new SlowestCalls.Kept(
                process,
                thread,
                frame.entryTime(),
                ticks,
                frame.loggedArgument(),
                frame.stack(),
                frame.depth > StackTree.EXACT_DEPTH,
                frame.callees));
    }

    /** Ends the innermost call of a function and, as {@code llvm-xray account -d} does, all that are open inside it. */
    private void exitBelowTop(int function, long sinceLastRecord) {
        ThreadTally onThread = tallies.get(function);
        if (onThread == null || onThread.open == 0) {
            exitWithoutEntry(function, sinceLastRecord);
            return;
        }
        while (top.function != function) {
            Frame skipped = top;
            long ticks = pop();
            skipped.edge.callee.addSkippedCall(skipped.entryTime(), ticks, ticks - skipped.calleeTicks);
        }
        top.edge.callee.add(Loss.UNPAIRED_CALLEE);
        endCall();
    }

    /** All that is known of such a call is that it ran just now, so it gets the time since the last record. */
    private void exitWithoutEntry(int id, long sinceLastRecord) {
        boolean outermost = isEmpty();
        if (!outermost) {
            top.edge.callee.add(Loss.UNPAIRED_CALLEE);
        }
        Frame frame = push(id, now - sinceLastRecord);
        FunctionTally function = frame.edge.callee;
        // A forked child returns from calls that are counted in its parent.
        boolean inherited = forked && outermost && !afterGap && (function.kinds & ENTRY) != 0;
        if (!inherited && !function.resumeSkippedCall(now - clockLead, sinceLastRecord)) {
            function.addExitWithoutEntry(afterGap ? Loss.DAMAGED : Loss.MISSING_ENTRY);
            count(frame);
        }
        pop();
    }

    private void abandonAbove(int depth, Loss cause) {
        while (top.depth > depth) {
            top.edge.callee.unfinished++;
            top.edge.callee.add(cause);
            pop();
        }
    }

    /** Returns the call's duration. */
    private long pop() {
        Frame frame = top;
        Frame caller = frame.below;
        top = caller;
        // Only a damaged log can make the thread's clock overflow.
        long ticks = Math.max(now - frame.start, frame.calleeTicks) & Long.MAX_VALUE;
        long selfTicks = ticks - frame.calleeTicks;
        if (frame.node.isStandIn) {
            admitOrFold(frame, selfTicks);
        }
        addTime(frame, ticks, selfTicks);
        frame.onThread.open--;
        if (!frame.outermost) {
            countRecursion(frame, -1);
        }
        addToCaller(caller, frame.node, ticks);
        if (listener != null) {
            listener.ended(this, frame, ticks);
        }
        return ticks;
    }

    private void admitOrFold(Frame frame, long selfTicks) {
        if (tree.admits(selfTicks)) {
            admit(frame);
        } else {
            frame.anchor.foldedTicks += selfTicks;
        }
    }

    /** Gives a frame and its callers real nodes. */
    private void admit(Frame innermost) {
        Frame frame = innermost;
        while (frame.node.isStandIn) {
            frame = frame.below;
        }
        while (frame.depth < innermost.depth) {
            frame = Objects.requireNonNull(frame.above);
            frame.node = tree.nodeOf(frame.below.node, frame.depth, frame.function, true);
            frame.node.calls++;
        }
    }

    private void addToCaller(Frame caller, StackNode callee, long ticks) {
        caller.calleeTicks = (caller.calleeTicks + ticks) & Long.MAX_VALUE;
        if (caller.depth > 0) {
            CalleeTally inCaller = callee.lastCall;
            if (inCaller.call != caller.serial) {
                inCaller = addCallee(caller, callee);
            }
            inCaller.calls++;
            inCaller.ticks += ticks;
        }
    }

    private CalleeTally addCallee(Frame caller, StackNode callee) {
        if (caller.hasManyCallees()) {
            caller.mergeCallees(++serial);
        }
        callee.lastCall = caller.addCallee(callee.function);
        return callee.lastCall;
    }

    private static void addTime(Frame frame, long ticks, long selfTicks) {
        frame.node.selfTicks += selfTicks;
        frame.edge.callee.selfTicks += selfTicks;
        if (frame.outermost) {
            frame.onThread.totalTicks += ticks;
        }
        if (frame.outermostOfEdge) {
            frame.edge.totalTicks += ticks;
        }
    }
}
