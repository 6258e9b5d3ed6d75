package dev.sledlens.profile;

import org.jspecify.annotations.Nullable;

/** One distinct stack, while a log is read.  */
final class StackNode {
    /** The serial number of every stand-in. */
    static final int STAND_IN = -1;

    final @Nullable StackNode parent;
    final int function;
    final int depth;

    /** Stands for any stack that ends in its edge and has no node. It is no part of the tree. */
    final boolean isStandIn;

    /** Never used again for another node. */
    final int serial;

    /** The calls from the parent's function to this one. */
    final EdgeTally edge;

    long calls;
    long selfTicks;

    /** The time of the stacks below this one that were folded away. */
    long foldedTicks;

    /** Scratch space for passes over the whole tree. */
    long mark;

    StackNode(@Nullable StackNode parent, int serial, EdgeTally edge) {
        this.parent = parent;
        this.function = edge.callee.id;
        this.depth = parent == null ? 0 : parent.depth + 1;
        this.isStandIn = serial == STAND_IN;
        this.serial = serial;
        this.edge = edge;
    }
}
