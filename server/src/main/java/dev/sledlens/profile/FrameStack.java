package dev.sledlens.profile;

import com.carrotsearch.hppc.LongIntHashMap;
import java.util.Objects;
import java.util.function.Consumer;

/** The frames of one thread. It adds the time of each to the tallies of its stack, function, caller and thread. */
final class FrameStack {
    /** Counts the stacks from 0. */
    final int number;

    Frame top;
    ThreadTallies tallies = new ThreadTallies();

    private final CallGraph graph;
    private final StackTree tree;
    private final Frame base;

    /** How often each pair of caller and callee is open above its callee's outermost frame. */
    private final LongIntHashMap recursiveEdges = new LongIntHashMap();

    private OpenCallees callees = new OpenCallees();
    private long calls;

    FrameStack(int number, CallGraph graph, StackTree tree) {
        this.number = number;
        this.graph = graph;
        this.tree = tree;
        this.base = new Frame(null, tree.root);
        this.top = base;
    }

    boolean isEmpty() {
        return top.depth == 0;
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
        ThreadTally onThread = tallies.of(function);
        frame.function = function;
        frame.node = node;
        frame.onThread = onThread;

        frame.start = start;
        frame.clockLead = clockLead;
        frame.hasArgument = false;
        frame.calleeTicks = 0;
        frame.firstCallee = callees.size();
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

    /** The duration of the call on top, if it ends now. */
    long ticksUntil(long now) {
        // Only a damaged log can make the thread's clock overflow.
        long ticks = now - top.start;
        return (ticks > top.calleeTicks ? ticks : top.calleeTicks) & Long.MAX_VALUE;
    }

    OpenCallees.Callee[] calleesOfTop() {
        return callees.of(top);
    }

    /** Ends the call on top, and adds its duration to the tallies. */
    void pop(long ticks) {
        Frame frame = top;
        top = frame.below;
        long selfTicks = ticks - frame.calleeTicks;
        if (frame.node.isStandIn) {
            admitOrFold(frame, selfTicks);
        }
        addTime(frame, ticks, selfTicks);
        frame.onThread.open--;
        if (!frame.outermost) {
            countRecursion(frame, -1);
        }
        callees.drop(frame);
        addToCaller(frame.below, frame.onThread, ticks);
    }

    /** Adds a whole call that has no callees, without a frame. It declines any of which there is more to say. */
    boolean tryLeafCall(int id, long ticks) {
        Frame caller = top;
        if (caller.depth >= StackTree.EXACT_DEPTH) {
            return false;
        }
        StackNode node = tree.child(caller.node, id);
        ThreadTally onThread = tallies.of(id);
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
        addToCaller(caller, onThread, ticks);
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

    /** Moves the tallies of an empty stack to those that all further threads share. */
    void poolTallies() {
        tallies.forEach(tally -> {
            ThreadTally others = graph.function(tally.function).otherThreads;
            others.calls += tally.calls;
            others.totalTicks += tally.totalTicks;
        });
        tallies = new ThreadTallies();
        callees = new OpenCallees();
        base.above = null;
    }

    private int countRecursion(Frame frame, int change) {
        return recursiveEdges.addTo(EdgeTally.key(frame.below.function, frame.function), change);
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

    private void addToCaller(Frame caller, ThreadTally callee, long ticks) {
        caller.calleeTicks = (caller.calleeTicks + ticks) & Long.MAX_VALUE;
        if (caller.depth > 0) {
            callees.add(caller, callee, ticks);
        }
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
