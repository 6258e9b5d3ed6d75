package dev.sledlens.machinecode;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.model.CodeShape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The instructions of one function, by their offsets, and where each can go next. */
final class FlowGraph {
    private static final int NONE = -1;

    /** Each node that is tried as a loop's header costs a pass over the function. */
    private static final int MAX_HEADERS = 256;

    /** What an instruction does to the flow of control. */
    enum Flow {
        PLAIN,
        PADDING,
        CALL,
        /** Goes to its target, or on to the next. */
        BRANCH,
        /** Goes to its target. Without one it leaves the function, as a return does. */
        JUMP,
        TRAP
    }

    private final int size;
    private final IntArrayList offsets = new IntArrayList();
    private final IntArrayList targets = new IntArrayList();
    private final List<Flow> flows = new ArrayList<>();
    private final BitSet jumpedForwardTo = new BitSet();
    private final BitSet indirect = new BitSet();
    private int instructions;
    private boolean jumpsBack;

    FlowGraph(int size) {
        this.size = size;
    }

    /** In ascending order. A target outside the function is none. */
    void add(int offset, Flow flow, int target) {
        boolean inside = target >= 0 && target < size;
        offsets.add(offset);
        flows.add(flow);
        targets.add(inside ? target : NONE);
        instructions += flow == Flow.PADDING ? 0 : 1;
        if (inside && target > offset) {
            jumpedForwardTo.set(target);
        }
        jumpsBack |= inside && target <= offset;
    }

    /** It may be a tail call, or a computed goto that closes a loop. */
    void addIndirectJump(int offset) {
        add(offset, Flow.JUMP, NONE);
        indirect.set(offset);
        jumpsBack = true;
    }

    void addIndirectCall(int offset) {
        add(offset, Flow.CALL, NONE);
        indirect.set(offset);
    }

    /** Of the calls and jumps whose target is computed at run time. */
    IntStream indirectOffsets() {
        return indirect.stream();
    }

    /**
     * The offsets on the ways from a first instruction to a last one, without another first one between. Every call is
     * taken to return, and a computed jump to lead anywhere.
     */
    BitSet between(IntPredicate isFirst, IntPredicate isLast) {
        int count = offsets.size();
        // One more node stands for anywhere.
        IntArrayList[] predecessors = new IntArrayList[count + 1];
        Arrays.setAll(predecessors, node -> new IntArrayList(2));
        IntFunction<int[]> onward = node -> node == count
                ? IntStream.range(0, count).toArray()
                : flows.get(node) == Flow.JUMP && indirect.get(offsets.get(node))
                        ? new int[] {count}
                        : successors(node, true);
        BitSet after = reachable(nodesAt(isFirst), onward);
        after.stream().forEach(node -> IntStream.of(onward.apply(node)).forEach(next -> predecessors[next].add(node)));
        BitSet before = reachable(
                nodesAt(isLast),
                node -> node < count && isFirst.test(offsets.get(node)) ? new int[0] : predecessors[node].toArray());
        BitSet onTheWay = new BitSet();
        after.stream()
                .filter(node -> node < count && before.get(node))
                .forEach(node -> onTheWay.set(offsets.get(node)));
        return onTheWay;
    }

    private IntArrayList nodesAt(IntPredicate isWanted) {
        return IntArrayList.from(IntStream.range(0, offsets.size())
                .filter(node -> isWanted.test(offsets.get(node)))
                .toArray());
    }

    CodeShape shape() {
        return new CodeShape(instructions, jumpsBack && hasLoop(), jumpsBack, flows.contains(Flow.CALL));
    }

    /**
     * A call that never returns seems to run into whatever follows it, which makes false cycles among the handlers of
     * exceptions. So a cycle counts only on a way from the entry to an exit, if the function has an exit at all.
     */
    private boolean hasLoop() {
        int count = offsets.size();
        int[][] successors = new int[count][];
        IntArrayList[] predecessors = new IntArrayList[count];
        Arrays.setAll(successors, node -> successors(node, false));
        Arrays.setAll(predecessors, node -> new IntArrayList(2));
        BitSet live = reachable(IntArrayList.from(0), node -> successors[node]);
        IntArrayList exits = new IntArrayList();
        for (int node = live.nextSetBit(0); node >= 0; node = live.nextSetBit(node + 1)) {
            for (int successor : successors[node]) {
                predecessors[successor].add(node);
            }
            if (flows.get(node) == Flow.JUMP && targets.get(node) == NONE) {
                exits.add(node);
            }
        }
        BitSet cyclic =
                onCycles(exits.isEmpty() ? live : reachable(exits, node -> predecessors[node].toArray()), successors);
        return cyclic.stream()
                .filter(node -> node == 0 || predecessors[node].size() > 1)
                .limit(MAX_HEADERS)
                .anyMatch(node -> isLoopHeader(node, predecessors[node], successors));
    }

    /** To LLVM a cycle is a loop only if all ways into it lead through one node. A goto into its middle spoils that. */
    private static boolean isLoopHeader(int header, IntArrayList predecessors, int[][] successors) {
        BitSet bypassing = reachable(IntArrayList.from(0), node -> node == header ? new int[0] : successors[node]);
        return IntStream.of(predecessors.toArray()).anyMatch(node -> node == header || !bypassing.get(node));
    }

    private int[] successors(int node, boolean allCallsReturn) {
        Flow flow = flows.get(node);
        boolean last = node + 1 == offsets.size();
        // What follows a call that never returns is reached by a jump, so there the way from the call is left out.
        boolean continues = !last
                && flow != Flow.JUMP
                && flow != Flow.TRAP
                && !(flow == Flow.CALL && !allCallsReturn && jumpedForwardTo.get(offsets.get(node + 1)));
        int target = Arrays.binarySearch(offsets.buffer, 0, offsets.size(), targets.get(node));
        return IntStream.of(continues ? node + 1 : NONE, target)
                .filter(successor -> successor >= 0)
                .toArray();
    }

    private static BitSet reachable(IntArrayList from, IntFunction<int[]> neighbours) {
        BitSet seen = new BitSet();
        while (!from.isEmpty()) {
            int node = from.removeLast();
            if (!seen.get(node)) {
                seen.set(node);
                from.add(neighbours.apply(node));
            }
        }
        return seen;
    }

    /** Takes away nodes that nothing leads to, as a topological sort does. What is left lies on or behind a cycle. */
    private static BitSet onCycles(BitSet nodes, int[][] successors) {
        int[] incoming = new int[successors.length];
        nodes.stream().flatMap(node -> IntStream.of(successors[node])).forEach(successor -> incoming[successor]++);
        IntArrayList free = IntArrayList.from(
                nodes.stream().filter(node -> incoming[node] == 0).toArray());
        BitSet left = (BitSet) nodes.clone();
        while (!free.isEmpty()) {
            int taken = free.removeLast();
            left.clear(taken);
            for (int successor : successors[taken]) {
                if (--incoming[successor] == 0 && nodes.get(successor)) {
                    free.add(successor);
                }
            }
        }
        return left;
    }
}
