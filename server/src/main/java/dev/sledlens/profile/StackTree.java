package dev.sledlens.profile;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The call tree while it grows. Its size and depth are bounded. Once it has been full, a new stack gets no node until
 * it has shown that it takes time, since most would only be folded again. Until then its calls have a stand-in.
 */
final class StackTree {
    static final int MAX_NODES = 200_000;

    /** Stacks are kept frame for frame up to this depth. Past it a recursion is folded, and past twice it all frames. */
    static final int EXACT_DEPTH = 512;

    private static final int RECENT_NODES = 1 << 14;

    final StackNode root = new StackNode(null, 0, new EdgeTally(EdgeTally.NO_CALLER, new FunctionTally(0)));

    private final CallGraph graph;

    /** All but the root, parents first. */
    private final List<StackNode> nodes = new ArrayList<>();

    private final LongObjectHashMap<StackNode> children = new LongObjectHashMap<>();

    /** The children that were last looked up, by {@link #recentIndex}. Every call needs one, and hashing is slower. */
    private final StackNode[] recent = new StackNode[RECENT_NODES];

    private int limit;

    /** The self time of calls on stand-ins for which one of them gets a node; 0 until the tree has been full. */
    private long admissionTicks;

    private long ticksSinceAdmission;
    private int serial;
    private boolean recursionFolded;

    StackTree(CallGraph graph, int maxNodes) {
        this.graph = graph;
        this.limit = maxNodes;
        Arrays.fill(recent, root);
    }

    /** May be a stand-in. */
    StackNode child(StackNode parent, int function) {
        StackNode last = recent[recentIndex(parent, function)];
        return last.parent == parent && last.function == function
                ? last
                : lookUp(parent, function, admissionTicks == 0);
    }

    /**
     * The node of a call at any depth. Past {@link #EXACT_DEPTH} that is its function's outermost frame, if it has one.
     *
     * @param admitted whether it must be no stand-in
     */
    StackNode nodeOf(StackNode caller, int depth, int function, boolean admitted) {
        StackNode outermost = null;
        if (depth > EXACT_DEPTH) {
            recursionFolded = true;
            for (StackNode node = caller; node != null; node = node.parent) {
                outermost = node.function == function ? node : outermost;
            }
        }
        StackNode parent = caller.depth < 2 * EXACT_DEPTH ? caller : Objects.requireNonNull(caller.parent);
        return outermost != null ? outermost : lookUp(parent, function, admitted || admissionTicks == 0);
    }

    /** Whether a call on a stand-in is to get a node. Its chance follows its self time, and a long one always does. */
    boolean admits(long selfTicks) {
        ticksSinceAdmission += selfTicks;
        if (ticksSinceAdmission < admissionTicks) {
            return false;
        }
        ticksSinceAdmission = 0;
        return true;
    }

    boolean isFull() {
        return nodes.size() > limit;
    }

    /**
     * Folds the half of the stacks that have the least time into their parents.
     *
     * @param inUse gives the nodes of all open calls, which stay
     */
    void fold(Consumer<Consumer<StackNode>> inUse) {
        nodes.forEach(node -> node.mark = node.selfTicks + node.foldedTicks);
        long tracedTicks = nodes.stream().mapToLong(node -> node.mark).sum() + root.foldedTicks;
        admissionTicks = Math.max(1, tracedTicks / (limit / 4));
        inUse.accept(node -> node.mark = Long.MAX_VALUE);
        for (int i = nodes.size() - 1; i >= 0; i--) {
            StackNode parent = Objects.requireNonNull(nodes.get(i).parent);
            long sum = parent.mark + nodes.get(i).mark;
            parent.mark = sum < 0 ? Long.MAX_VALUE : sum;
        }
        long median = nodes.stream().mapToLong(node -> node.mark).sorted().toArray()[nodes.size() / 2];
        long lightest = Math.min(median, Long.MAX_VALUE - 1);
        for (int i = nodes.size() - 1; i >= 0; i--) {
            StackNode node = nodes.get(i);
            if (node.mark <= lightest) {
                StackNode parent = Objects.requireNonNull(node.parent);
                parent.foldedTicks += node.selfTicks + node.foldedTicks;

                children.remove(key(parent, node.function));
            }
        }
        nodes.removeIf(node -> node.mark <= lightest);
        Arrays.fill(recent, root);
        // Open calls cannot be folded. If they alone fill the tree, it must not be folded again at every call.
        limit = Math.max(limit, nodes.size() + nodes.size() / 2);
    }

    CallTree toCallTree(double ticksPerSecond) {
        List<CallTree.Node> list = new ArrayList<>();
        root.mark = CallTree.ROOT;
        addFolded(root, list, ticksPerSecond);
        for (StackNode node : nodes) {
            int parent = (int) Objects.requireNonNull(node.parent).mark;
            list.add(new CallTree.Node(parent, node.function, node.calls, (double) node.selfTicks / ticksPerSecond));
            node.mark = list.size();
            addFolded(node, list, ticksPerSecond);
        }
        return CallTree.of(list, recursionFolded);
    }

    private static void addFolded(StackNode node, List<CallTree.Node> list, double ticksPerSecond) {
        if (node.foldedTicks > 0) {
            list.add(
                    new CallTree.Node((int) node.mark, CallTree.FOLDED, 0, (double) node.foldedTicks / ticksPerSecond));
        }
    }

    private StackNode lookUp(StackNode parent, int function, boolean mayAdd) {
        StackNode child = parent.isStandIn ? null : children.get(key(parent, function));
        if (child == null) {
            EdgeTally edge = graph.edge(parent.function, function);
            if (!mayAdd) {
                return edge.standIn();
            }
            child = new StackNode(parent, ++serial, edge);
            children.put(key(parent, function), child);
            nodes.add(child);
        }
        recent[recentIndex(parent, function)] = child;
        return child;
    }

    private static long key(StackNode parent, int function) {
        return EdgeTally.key(parent.serial, function);
    }

    private static int recentIndex(StackNode parent, int function) {
        return (parent.serial * 37 + function) & (RECENT_NODES - 1);
    }
}
