package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;
import java.util.Arrays;

/** Makes the nodes of one symbol out of those of the last, so that a binary's worth of names leaves no garbage. */
final class Nodes {
    /** The nodes of a longer symbol can take too much memory to keep. */
    private static final int MAX_RECYCLED_LENGTH = 4096;

    private Node[] pool = {};
    private int used;
    private int lastSymbolLength;

    void reset(int symbolLength) {
        used = 0;
        if (lastSymbolLength > MAX_RECYCLED_LENGTH) {
            pool = new Node[0];
        }
        lastSymbolLength = symbolLength;
    }

    Node of(Kind kind) {
        if (used == pool.length) {
            grow();
        }
        return pool[used++].reset(kind);
    }

    private void grow() {
        pool = Arrays.copyOf(pool, used + used / 2 + 64);
        for (int i = used; i < pool.length; i++) {
            pool[i] = new Node();
        }
    }

    Node of(Kind kind, Node first, Node second) {
        return of(kind).add(first).add(second);
    }

    /** A type that has a tail if the type it is made from has one. */
    Node derived(Kind kind, Node type) {
        Node node = of(kind).add(type);
        node.mayHaveTail = type.mayHaveTail;
        return node;
    }

    Node withTail(Kind kind) {
        Node node = of(kind);
        node.mayHaveTail = true;
        return node;
    }

    /** The text from a position to where the reader is now. */
    Node text(SymbolReader in, int from) {
        Node node = of(Kind.TEXT);
        node.text = in.bytes;
        node.from = from;
        node.to = in.position;
        return node;
    }

    Node pattern(Kind kind, String pattern) {
        Node node = of(kind);
        node.pattern = pattern;
        return node;
    }

    Node pattern(String pattern) {
        return pattern(Kind.PATTERN, pattern);
    }

    Node pattern(String pattern, Node child) {
        return pattern(pattern).add(child);
    }

    Node pattern(String pattern, Node first, Node second) {
        return pattern(pattern).add(first).add(second);
    }

    Node decorated(String pattern, Node name) {
        return pattern(Kind.DECORATED, pattern).add(name);
    }

    Node bracketed(String pattern, Node child) {
        return pattern(Kind.BRACKETED, pattern).add(child);
    }

    Node parenthesized(Node child) {
        return bracketed("(%)", child);
    }

    Node angled(Node child) {
        return pattern(Kind.ANGLED, "<%>").add(child);
    }

    Node head(Node type) {
        return of(Kind.TYPE_HEAD).add(type);
    }

    Node expansion(Node repeated) {
        return of(Kind.EXPANSION).add(repeated);
    }

    /** The operand, in parentheses unless it binds more tightly than the limit. */
    Node tighterThan(Precedence limit, Node operand) {
        return operand.precedence.compareTo(limit) < 0 ? operand : parenthesized(operand);
    }

    /** The operand, in parentheses unless it binds at least as tightly as the limit. */
    Node asTightAs(Precedence limit, Node operand) {
        return operand.precedence.compareTo(limit) <= 0 ? operand : parenthesized(operand);
    }
}
