package dev.sledlens.stored;

import static dev.sledlens.stored.StoredDistribution.toNanos;
import static dev.sledlens.stored.StoredDistribution.toSeconds;
import static dev.sledlens.stored.StoredFormat.check;
import static dev.sledlens.stored.StoredFormat.required;

import dev.sledlens.profile.CallTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A call tree in a saved profile.
 *
 * @param nodes each is its parent, function, calls and self time in nanoseconds; they count from 1, and 0 is the root
 */
record StoredTree(List<List<Long>> nodes, boolean recursionFolded) {
    private static final int MAX_STACKS = 4096;

    /** Twice what a log's tree can have. Its users recurse. */
    private static final int MAX_DEPTH = 2048;

    private static final int FIELDS = 4;

    StoredTree {
        nodes = List.copyOf(required(nodes, "nodes"));
        int[] depths = new int[nodes.size() + 1];
        for (int number = 1; number <= nodes.size(); number++) {
            List<Long> node = nodes.get(number - 1);
            check(
                    node.size() == FIELDS && node.stream().allMatch(field -> field >= 0) && node.get(0) < number,
                    "a node of the call tree is impossible");
            depths[number] = depths[node.get(0).intValue()] + 1;
            check(depths[number] <= MAX_DEPTH, "the call tree is too deep");
        }
    }

    /** Keeps the stacks with the most time, and folds the others into one leaf under each that is kept. */
    static StoredTree of(CallTree tree) {
        int[] numbers = new int[tree.size()];
        List<List<Long>> nodes = new ArrayList<>();
        // A parent has at least its child's total, and the sort is stable, so no node is kept without its parent.
        IntStream.range(1, tree.size())
                .boxed()
                .filter(node -> tree.function(node) != CallTree.FOLDED)
                .sorted(Comparator.comparingDouble(node -> -tree.total(node)))
                .limit(MAX_STACKS)
                .sorted()
                .forEach(node -> {
                    nodes.add(node(numbers[tree.parent(node)], tree.function(node), tree.calls(node), tree.self(node)));
                    numbers[node] = nodes.size();
                });
        long[] foldedCalls = new long[nodes.size() + 1];
        double[] foldedSeconds = new double[nodes.size() + 1];
        for (int node = 1; node < tree.size(); node++) {
            int parent = tree.parent(node);
            if (numbers[node] == 0 && (parent == CallTree.ROOT || numbers[parent] != 0)) {
                foldedCalls[numbers[parent]] += tree.calls(node);
                foldedSeconds[numbers[parent]] += tree.total(node);
            }
        }
        for (int parent = 0; parent < foldedCalls.length; parent++) {
            if (foldedSeconds[parent] > 0) {
                nodes.add(node(parent, CallTree.FOLDED, foldedCalls[parent], foldedSeconds[parent]));
            }
        }
        return new StoredTree(nodes, tree.recursionFolded());
    }

    private static List<Long> node(long parent, long function, long calls, double self) {
        return List.of(parent, function, calls, toNanos(self));
    }

    boolean hasOnlyFunctionsUpTo(int last) {
        return nodes.stream().allMatch(node -> node.get(1) <= last);
    }

    CallTree toTree() {
        return CallTree.of(
                nodes.stream()
                        .map(node -> new CallTree.Node(
                                node.get(0).intValue(), node.get(1).intValue(), node.get(2), toSeconds(node.get(3))))
                        .toList(),
                recursionFolded);
    }
}
