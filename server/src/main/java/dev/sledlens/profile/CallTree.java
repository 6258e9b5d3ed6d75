package dev.sledlens.profile;

import com.carrotsearch.hppc.IntStack;
import dev.sledlens.bytes.Lazy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The distinct stacks of all threads. A node is a number; nodes are numbered in preorder. Times are in seconds. */
public final class CallTree {
    /** The node above the outermost calls. It has no function and no time of its own. */
    public static final int ROOT = 0;

    /** The function of a leaf that stands for rare stacks, which were folded to bound the tree's size. */
    public static final int FOLDED = 0;

    /** A node in a list in which parents come first. The first has the number 1. */
    public record Node(int parent, int function, long calls, double self) {}

    private final int[] parents;
    private final int[] functions;
    private final long[] calls;
    private final double[] self;
    private final double[] total;

    /** For each node, the first node after its subtree. */
    private final int[] ends;

    private final boolean recursionFolded;
    private final Lazy<Map<Integer, List<Integer>>> nodesByFunction = new Lazy<>();

    private CallTree(List<Node> nodes, boolean recursionFolded) {
        this.recursionFolded = recursionFolded;
        int size = nodes.size() + 1;
        parents = new int[size];
        functions = new int[size];
        calls = new long[size];
        self = new double[size];
        total = new double[size];
        ends = new int[size];
        int[] subtreeSizes = new int[size];
        Arrays.fill(subtreeSizes, 1);
        for (int given = size - 1; given > 0; given--) {
            subtreeSizes[nodes.get(given - 1).parent] += subtreeSizes[given];
        }
        int[] numbers = new int[size];
        // Until all of a node's children have their numbers, its end is where the next one goes.
        ends[ROOT] = 1;
        for (int given = 1; given < size; given++) {
            Node node = nodes.get(given - 1);
            int parent = numbers[node.parent];
            int number = ends[parent];
            ends[parent] += subtreeSizes[given];
            ends[number] = number + 1;
            numbers[given] = number;
            parents[number] = parent;
            functions[number] = node.function;
            calls[number] = node.calls;
            self[number] = node.self;
        }
        for (int node = size - 1; node > ROOT; node--) {
            total[node] += self[node];
            total[parents[node]] += total[node];
        }
    }

    public static CallTree of(List<Node> nodes) {
        return of(nodes, false);
    }

    public static CallTree of(List<Node> nodes, boolean recursionFolded) {
        return new CallTree(nodes, recursionFolded);
    }

    public int size() {
        return parents.length;
    }

    public int parent(int node) {
        return parents[node];
    }

    /** The one with the most time first. */
    public int[] children(int node) {
        return IntStream.iterate(node + 1, child -> child < ends[node], child -> ends[child])
                .boxed()
                .sorted(Comparator.comparingDouble(child -> -total[child]))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    public int function(int node) {
        return functions[node];
    }

    /** The functions from the outermost to this node's. */
    public int[] stack(int node) {
        IntStack frames = new IntStack();
        for (int frame = node; frame != ROOT; frame = parents[frame]) {
            frames.push(functions[frame]);
        }
        return frames.reverse().toArray();
    }

    public long calls(int node) {
        return calls[node];
    }

    public double self(int node) {
        return self[node];
    }

    /** The self time of the node and of all below it. */
    public double total(int node) {
        return total[node];
    }

    /** The time in {@link #FOLDED} leaves. */
    public double foldedSeconds() {
        return totalOf(FOLDED);
    }

    /** Whether some calls were too deep to keep, and stand on the outermost frame of their function. */
    public boolean recursionFolded() {
        return recursionFolded;
    }

    /** The time during which any of these functions is on the stack. */
    double totalOf(int... ids) {
        int[] nodes = Arrays.stream(ids)
                .flatMap(id -> nodesByFunction.get(this::indexNodes).getOrDefault(id, List.of()).stream()
                        .mapToInt(Integer::intValue))
                .sorted()
                .toArray();
        double seconds = 0;
        int counted = 0;
        for (int node : nodes) {
            if (node >= counted) {
                seconds += total[node];
                counted = ends[node];
            }
        }
        return seconds;
    }

    private Map<Integer, List<Integer>> indexNodes() {
        Map<Integer, List<Integer>> index = new HashMap<>();
        for (int node = ROOT + 1; node < size(); node++) {
            index.computeIfAbsent(functions[node], unused -> new ArrayList<>()).add(node);
        }
        return index;
    }
}
