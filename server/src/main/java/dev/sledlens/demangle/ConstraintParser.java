package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/** Reads C++20 constraints and requires-expressions. */
final class ConstraintParser {
    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    ConstraintParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    Node constraint() {
        return constraining(false);
    }

    Node conceptName() {
        return constraining(true);
    }

    private Node constraining(boolean isName) {
        boolean wasInConstraint = parser.scopes.inConstraint;
        parser.scopes.inConstraint = true;
        Node node = isName ? parser.names.name(null) : parser.expressions.expression();
        parser.scopes.inConstraint = wasInConstraint;
        return node;
    }

    Node requiresExpression(boolean hasParameters) {
        Node parameters = hasParameters ? parser.types.typesUntil('_') : nodes.of(Kind.LIST);
        Node body = Node.NOTHING;
        do {
            body = nodes.pattern("% %;", body, requirement());
        } while (!in.take('E'));
        Node head = parameters.size() == 0 ? Node.NOTHING : nodes.bracketed(" (%)", parameters);
        return nodes.pattern("requires% %", head, nodes.bracketed("{% }", body));
    }

    private Node requirement() {
        return switch (in.next()) {
            case 'T' -> nodes.pattern("typename %", parser.types.type());
            case 'Q' -> nodes.pattern("requires %", parser.expressions.expression());
            case 'X' -> expressionRequirement();
            default -> throw new Undecodable();
        };
    }

    private Node expressionRequirement() {
        Node expression = parser.expressions.expression();
        if (in.peek() != 'N' && in.peek() != 'R') {
            return expression;
        }
        Node compound = nodes.bracketed(in.take('N') ? "{%} noexcept" : "{%}", expression);
        return in.take('R') ? nodes.pattern("% -> %", compound, parser.names.name(null)) : compound;
    }
}
