package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/** Knows what each template parameter (T_, T0_, TL0__) stands for at the reader's position. */
final class TemplateScopes {
    private static final Node AUTO = Node.constant("auto");

    /** In the type of a conversion operator, whose own template arguments follow it. */
    boolean argumentsComeLater;

    /** In a constraint, which can refer to templates that the symbol does not spell out. */
    boolean inConstraint;

    /** The level of the lambda whose parameters are being read, where an undeclared parameter is an auto. */
    int lambdaLevel;

    private final SymbolReader in;
    private final Nodes nodes;
    private final Node forwardUses = new Node();

    /** A list of arguments for each level of templates, outermost first. */
    private Node levels = new Node();

    private boolean lenient;

    TemplateScopes(SymbolReader in, Nodes nodes) {
        this.in = in;
        this.nodes = nodes;
    }

    void reset(boolean unknownIsAuto) {
        lenient = unknownIsAuto;
        argumentsComeLater = false;
        inConstraint = false;
        lambdaLevel = -1;
        forwardUses.keepFirst(0);
    }

    /** Starts again with no levels, and returns the present ones for {@link #restore}. */
    Node hide() {
        Node hidden = levels;
        levels = nodes.of(Kind.LIST);
        return hidden;
    }

    void restore(Node hidden) {
        levels = hidden;
    }

    int depth() {
        return levels.size();
    }

    /** Adds a level, and returns its list for the caller to fill. */
    Node open() {
        Node arguments = nodes.of(Kind.LIST);
        levels.add(arguments);
        return arguments;
    }

    void closeTo(int depth) {
        levels.keepFirst(depth);
    }

    Node parameter() {
        int start = in.position;
        in.expect('T');
        int level = 0;
        if (in.take('L')) {
            level = in.decimal() + 1;
            in.expect('_');
        }
        int index = in.atDigit() ? in.decimal() + 1 : 0;
        Node spelling = inConstraint ? nodes.text(in, start) : Node.NOTHING;
        in.expect('_');
        if (inConstraint) {
            return spelling;
        }
        if (argumentsComeLater && level == 0) {
            Node use = nodes.withTail(Kind.FORWARD);
            use.from = index;
            forwardUses.add(use);
            return use;
        }
        if (level == lambdaLevel && level <= depth() && !isKnown(level, index)) {
            if (level == depth()) {
                open();
            }
            return AUTO;
        }
        return argument(level, index);
    }

    int forwardUseCount() {
        return forwardUses.size();
    }

    void resolveForwardUses(int first) {
        for (int i = first; i < forwardUses.size(); i++) {
            Node use = forwardUses.child(i);
            use.add(argument(0, use.from));
        }
        forwardUses.keepFirst(first);
    }

    private boolean isKnown(int level, int index) {
        return level < depth() && index < levels.child(level).size();
    }

    private Node argument(int level, int index) {
        if (isKnown(level, index)) {
            return levels.child(level).child(index);
        }
        Undecodable.unless(lenient);
        return AUTO;
    }
}
