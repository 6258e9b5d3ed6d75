package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongIntHashMap;
import com.carrotsearch.hppc.cursors.IntObjectCursor;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The frames of one thread. It adds the time of each to the tallies of its stack, function, caller and thread. */
final class FrameStack {
    /** Counts the stacks from 0. */
    final int number;

    Frame top;

    private final CallGraph graph;
    private final StackTree tree;
    private final Frame base;
    private final IntObjectHashMap<ThreadTally> tallies = new IntObjectHashMap<>();

    /** How often each pair of caller and callee is open above its callee's outermost frame. */
    private final LongIntHashMap recursiveEdges = new LongIntHashMap();

    private long serial;
    private long calls;

    FrameStack(int number, CallGraph graph, StackTree tree) {
        this.number = number;
        this.graph = graph;
        this.tree = tree;
        this.base = new Frame(null, tree.root);
        this.top = base;
        // No two threads' calls have the same serial number.
        this.serial = (long) number << 40;
    }

    boolean isEmpty() {
        return top.depth == 0;
    }

    boolean holds(int function) {
        ThreadTally onThread = tallies.get(function);
        return onThread != null && onThread.open > 0;
    }

    long calls() {
        return calls;
    }

    /** The time of the outermost calls. */
    long tracedTicks() {
        return base.calleeTicks;
    }

    Frame push(int function, long start, long clockLead) {
        Frame caller = top;
        Frame frame = caller.above;
        if (frame == null) {
            frame = new Frame(caller, tree.root);
            caller.above = frame;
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

    /** Counts a frame as a call. */
    void count(Frame frame) {
        calls++;
        frame.node.calls++;
        frame.edge.calls++;
        frame.onThread.calls++;
    }

    /** Adds the time of the call on top to the tallies, and returns its duration. */
    long pop(long now) {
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
        return ticks;
    }

    /** Adds a whole call that has no callees, without a frame. It declines any of which there is more to say. */
    boolean tryLeafCall(int id, long ticks) {
        Frame caller = top;
        if (caller.depth >= StackTree.EXACT_DEPTH) {
            return false;
        }
        StackNode node = tree.child(caller.node, id);
        ThreadTally onThread = tallyOf(node);
        EdgeTally edge = node.edge;
        FunctionTally function = edge.callee;
        if (onThread.open > 0 || ticks > function.slowest.threshold || node.isStandIn) {
            return false;
        }
        calls++;
        node.calls++;
        node.selfTicks += ticks;
        edge.calls++;
        edge.totalTicks += ticks;
        onThread.calls++;
        onThread.totalTicks += ticks;
        function.hasEntry = true;
        function.hasExit = true;
        function.selfTicks += ticks;
        function.addLeafCall(ticks);
        addToCaller(caller, node, ticks);
        return true;
    }

    void addOpenCalls(long now, int sign) {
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
