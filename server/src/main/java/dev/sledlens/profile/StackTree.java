package dev.sledlens.profile;

import com.carrotsearch.hppc.LongObjectHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The call tree while it grows. Its size and depth are bounded. */
final class StackTree {
    static final int MAX_NODES = 200_000;

    /** Stacks are kept frame for frame up to this depth. Past it a recursion is folded, and past twice it all frames. */
    static final int EXACT_DEPTH = 512;

    final StackNode root = new StackNode(null, 0, new EdgeTally(EdgeTally.NO_CALLER, new FunctionTally(0)));

    private final CallGraph graph;

    /** All but the root, parents first. */
    private final List<StackNode> nodes = new ArrayList<>();

    private final LongObjectHashMap<StackNode> children = new LongObjectHashMap<>();
    private int limit;
    private int serial;
    private boolean recursionFolded;

    StackTree(CallGraph graph, int maxNodes) {
        this.graph = graph;
        this.limit = maxNodes;
    }

    StackNode child(StackNode parent, int function) {
        StackNode last = parent.lastChild;
        return last != null && last.function == function ? last : lookUp(parent, function);
    }

    /** For a call deeper than {@link #EXACT_DEPTH}: its function's outermost frame, if it has one. */
    StackNode deepChild(StackNode parent, int function) {
        recursionFolded = true;
        StackNode outermost = null;
        for (StackNode node = parent; node != null; node = node.parent) {
            if (node.function == function) {
                outermost = node;
            }
        }
        if (outermost != null) {
            return outermost;
        }
        return child(parent.depth < 2 * EXACT_DEPTH ? parent : Objects.requireNonNull(parent.parent), function);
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
                parent.lastChild = null;
                children.remove(key(parent, node.function));
            }
        }
        nodes.removeIf(node -> node.mark <= lightest);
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

    private StackNode lookUp(StackNode parent, int function) {
        StackNode child = children.get(key(parent, function));
        if (child == null) {
            child = new StackNode(parent, ++serial, graph.edge(parent.function, function));
            children.put(key(parent, function), child);
            nodes.add(child);
        }
        parent.lastChild = child;
        return child;
    }

    private static long key(StackNode parent, int function) {
        return EdgeTally.key(parent.serial, function);
    }
}
