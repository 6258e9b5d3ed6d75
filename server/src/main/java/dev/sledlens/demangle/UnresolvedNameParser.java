package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/** Reads a name in an expression that depends on a template parameter, such as T::value. */
final class UnresolvedNameParser {
    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    UnresolvedNameParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    Node read(boolean global) {
        if (!in.take("sr")) {
            return rooted(lastPart(), global);
        }
        Node scope;
        if (in.take('N')) {
            scope = withLevels(withArguments(dependentType()));
        } else if (in.atDigit()) {
            scope = withLevels(rooted(simpleName(), global));
        } else {
            scope = withArguments(dependentType());
        }
        return nodes.of(Kind.NESTED, scope, lastPart());
    }

    private Node rooted(Node name, boolean global) {
        return global ? nodes.decorated("::%", name) : name;
    }

    private Node withLevels(Node outermost) {
        Node scope = outermost;
        while (!in.take('E')) {
            scope = nodes.of(Kind.NESTED, scope, simpleName());
        }
        return scope;
    }

    private Node lastPart() {
        if (in.atDigit()) {
            return simpleName();
        }
        if (in.take("dn")) {
            return nodes.pattern("~%", nodes.head(in.atDigit() ? simpleName() : dependentType()));
        }
        in.take("on");
        return withArguments(parser.unqualified.operator(null));
    }

    private Node simpleName() {
        return withArguments(parser.unqualified.identifier());
    }

    private Node withArguments(Node name) {
        return in.peek() == 'I' ? parser.templates.instance(name, null) : name;
    }

    private Node dependentType() {
        return switch (in.peek()) {
            case 'T' -> parser.substitutions.remember(parser.scopes.parameter());
            case 'D' -> parser.substitutions.remember(parser.types.decltype());
            default -> parser.substitutions.read();
        };
    }
}
