package dev.sledlens.profile;

import org.jspecify.annotations.Nullable;

/** An open call. A stack has one frame for each depth, and uses it again for every call at that depth. */
final class Frame {

    /** The caller's frame. The base of a stack, which stands for no call, is its own. */
    final Frame below;

    final int depth;

    /** The frame at half of {@link StackTree#EXACT_DEPTH}, or this one if it is not as deep. */
    private final Frame halfWay;

    @Nullable
    Frame above;

    int function;
    StackNode node;

    /** While the node is a stand-in: that of the nearest caller that has a real one. */
    StackNode anchor;

    EdgeTally edge;
    ThreadTally onThread = ThreadTally.NONE;

    /** The time of the entry, on the thread's clock that never steps back. */
    long start;

    /** How far that clock was ahead of the log's at the entry. */
    long clockLead;

    long calleeTicks;

    /** Whether no call of the same function is open below, so that this one counts in the function's total. */
    boolean outermost;

    /** Whether no call with the same caller and callee is open below, so that this one counts in their total. */
    boolean outermostOfEdge;

    boolean hasArgument;
    long argument;

    /** Where this call's tallies begin in its thread's {@link OpenCallees}. */
    int firstCallee;

    Frame(@Nullable Frame below, StackNode node) {
        this.below = below == null ? this : below;
        this.depth = below == null ? 0 : below.depth + 1;
        this.halfWay = below == null || depth <= StackTree.EXACT_DEPTH / 2 ? this : below.halfWay;
        this.node = node;
        this.anchor = node;
        this.edge = node.edge;
    }

    /** As the log has it. */
    long entryTime() {
        return start - clockLead;
    }

    @Nullable
    Long loggedArgument() {
        return hasArgument ? argument : null;
    }

    /** The functions from the outermost to this one. Of a very deep stack, only its two ends. */
    int[] stack() {
        int[] functions = new int[Math.min(depth, StackTree.EXACT_DEPTH)];
        Frame frame = this;
        for (int at = functions.length - 1; at >= 0; at--) {
            functions[at] = frame.function;
            frame = at == StackTree.EXACT_DEPTH / 2 ? frame.halfWay : frame.below;
        }
        return functions;
    }
}
