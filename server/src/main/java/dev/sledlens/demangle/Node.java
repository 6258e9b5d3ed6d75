package dev.sledlens.demangle;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;

/**
 * A part of a C++ name. Substitutions share nodes, so a name is a graph. {@link Nodes} recycles them from symbol to
 * symbol; only a {@link #constant}, which nothing changes, may be kept or shared between threads.
 */
final class Node {
    /** Each comment lists the children. A kind that the printer has no rule for is printed by its pattern. */
    enum Kind {
        TEXT,
        /** Any number, printed with commas. */
        LIST,
        /** Scope, name. */
        NESTED,
        /** Name, list of arguments. */
        TEMPLATE,
        /** Name, result type, list of parameters, trailing qualifiers. */
        FUNCTION,
        /** Type, qualifiers. */
        QUALIFIED,
        /** Target. */
        POINTER,
        /** Target. */
        LVALUE_REFERENCE,
        /** Target. */
        RVALUE_REFERENCE,
        /** Type of the member, class. */
        MEMBER_POINTER,
        /** Element, size. */
        ARRAY,
        /** Result type, list of parameters, trailing qualifiers. */
        FUNCTION_TYPE,
        /** Type, name. */
        DECLARATION,
        /** A type, of which only the part before a declared name is printed. */
        TYPE_HEAD,
        /** The list that a template parameter pack stands for. It prints one element at a time. */
        PACK,
        /** What is printed once for each element of the pack in it. */
        EXPANSION,
        /** The template argument, which comes later in the symbol than this use of it. */
        FORWARD,
        /** An expression whose operator could be taken for the end of template arguments. */
        GREATER,
        /** A pattern that puts brackets around its children. */
        BRACKETED,
        /** A pattern that puts angle brackets around its children. */
        ANGLED,
        /** A pattern whose first child is a name, to which it adds a tag, a module or a description. */
        DECORATED,
        /** A pattern: function, name in it. */
        LOCAL,
        /** A pattern for the name of a C++20 module. */
        MODULE,
        /** A pattern: Objective-C type, protocol. */
        PROTOCOL,
        /** A pattern whose last child is the value of an integer literal. */
        INTEGER,
        /** A pattern for a designated initializer. */
        DESIGNATOR,
        /** Any other pattern. */
        PATTERN
    }

    private static final byte[] NO_TEXT = {};

    /** Stands for an optional part that is absent. */
    static final Node NOTHING = constant("");

    Kind kind = Kind.TEXT;
    Precedence precedence = Precedence.PRIMARY;

    /** Whether a part of this type may follow a declared name, as in {@code int (*name)[3]}. */
    boolean mayHaveTail;

    /** Text in which each % stands for the next child. */
    String pattern = "";

    byte[] text = NO_TEXT;

    /** For TEXT a range of {@link #text}; for a name that was printed, its range in the output. */
    int from;

    int to;

    /** The printer's edition of the output in which that range holds, or 0. */
    int edition;

    private Node[] children = new Node[4];
    private int size;

    static Node constant(String text) {
        Node node = new Node();
        node.text = text.getBytes(ISO_8859_1);
        node.to = node.text.length;
        return node;
    }

    Node reset(Kind newKind) {
        kind = newKind;
        precedence = Precedence.PRIMARY;
        mayHaveTail = false;
        edition = 0;
        size = 0;
        return this;
    }

    int size() {
        return size;
    }

    Node child(int index) {
        return children[index];
    }

    Node add(Node child) {
        if (size == children.length) {
            children = Arrays.copyOf(children, 2 * size);
        }
        children[size++] = child;
        return this;
    }

    void keepFirst(int count) {
        size = Math.min(size, count);
    }

    Node binding(Precedence newPrecedence) {
        precedence = newPrecedence;
        return this;
    }

    boolean isText(String expected) {
        return kind == Kind.TEXT && to - from == expected.length() && text().equals(expected);
    }

    /** One character for each byte. */
    String text() {
        return new String(text, from, to - from, ISO_8859_1);
    }
}
