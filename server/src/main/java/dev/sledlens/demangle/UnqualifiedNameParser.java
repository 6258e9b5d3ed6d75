package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;
import org.jspecify.annotations.Nullable;

/** Reads one step of a C++ name: an identifier, an operator, a constructor, a lambda. */
final class UnqualifiedNameParser {
    private static final Node ANONYMOUS_NAMESPACE = Node.constant("(anonymous namespace)");
    private static final Node BLOCK_LITERAL = Node.constant("'block-literal'");

    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    UnqualifiedNameParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    /** Returns the name within the scope. Scope and module may be NOTHING. */
    Node read(Node scope, Node outerModule, @Nullable Signature signature) {
        if (outerModule != Node.NOTHING || !in.atDigit()) {
            return general(scope, outerModule, signature);
        }
        return within(scope, withAbiTags(identifier()));
    }

    private Node within(Node scope, Node name) {
        return scope == Node.NOTHING ? name : nodes.of(Kind.NESTED, scope, name);
    }

    private Node general(Node writtenScope, Node outerModule, @Nullable Signature signature) {
        in.budget.descend();
        Node scope = writtenScope;
        Node module = module(outerModule);
        boolean friend = scope != Node.NOTHING && in.take('F');
        // Marks internal linkage.
        in.take('L');
        Node name;
        if (in.atDigit()) {
            name = identifier();
        } else if (in.take('U')) {
            name = unnamed(signature);
        } else if (in.take("DC")) {
            name = structuredBinding();
        } else if (in.peek() == 'C' || in.peek() == 'D') {
            Undecodable.unless(scope != Node.NOTHING && module == Node.NOTHING);
            scope = parser.substitutions.withoutTypedef(scope);
            name = constructorOrDestructor(scope, signature);
        } else {
            name = operator(signature);
        }
        name = withAbiTags(
                module == Node.NOTHING ? name : nodes.decorated("%@%", name).add(module));
        in.budget.ascend();
        return within(scope, friend ? nodes.decorated("friend %", name) : name);
    }

    Node identifier() {
        Undecodable.unless(in.peek() != '0');
        int length = in.decimal();
        boolean anonymous = length >= 10 && in.peek(1) == 'G' && in.at("_GLOBAL__N");
        Node text = text(length);
        return anonymous ? ANONYMOUS_NAMESPACE : text;
    }

    private Node text(int length) {
        Undecodable.unless(length > 0);
        return nodes.text(in, in.skip(length));
    }

    Node withAbiTags(Node name) {
        Node tagged = name;
        while (in.take('B')) {
            tagged = nodes.decorated("%[abi:%]", tagged).add(text(in.decimal()));
        }
        return tagged;
    }

    Node module(Node outer) {
        Node module = outer;
        while (in.take('W')) {
            String pattern = in.take('P') ? "%:%" : module == Node.NOTHING ? "%%" : "%.%";
            module = nodes.pattern(Kind.MODULE, pattern).add(module).add(identifier());
            parser.substitutions.remember(module);
        }
        return module;
    }

    Node operator(@Nullable Signature signature) {
        if (in.take("cv")) {
            if (signature != null) {
                signature.neverHasResult = true;
            }
            boolean wasForward = parser.scopes.argumentsComeLater;
            parser.scopes.argumentsComeLater |= signature != null;
            Node type = parser.types.conversionTarget();
            parser.scopes.argumentsComeLater = wasForward;
            return nodes.pattern("operator %", type);
        }
        if (in.take("li")) {
            return nodes.pattern("operator\"\" %", identifier());
        }
        if (in.take('v')) {
            Undecodable.unless(SymbolReader.isDigit(in.next()));
            return nodes.pattern("operator %", identifier());
        }
        Undecodable.unless(!in.at("dt") && !in.at("ds"));
        return Operator.read(in).name();
    }

    private Node constructorOrDestructor(Node type, @Nullable Signature signature) {
        boolean constructor = in.next() == 'C';
        boolean inherited = constructor && in.take('I');
        Undecodable.unless((constructor ? "12345" : "01245").indexOf(in.next()) >= 0);
        if (signature != null) {
            signature.neverHasResult = true;
        }
        if (inherited) {
            parser.names.name(signature);
        }
        return nodes.pattern(constructor ? "%" : "~%", className(type));
    }

    private Node className(Node type) {
        Node name = type;
        while (name.kind == Kind.NESTED || name.kind == Kind.TEMPLATE || name.kind == Kind.DECORATED) {
            in.budget.spend(1);
            name = name.child(name.kind == Kind.NESTED ? 1 : 0);
        }
        return name.kind == Kind.TEXT ? name : Node.NOTHING;
    }

    private Node structuredBinding() {
        Node names = nodes.of(Kind.LIST);
        do {
            names.add(identifier());
        } while (!in.take('E'));
        return nodes.pattern("[%]", names);
    }

    private Node unnamed(@Nullable Signature signature) {
        if (signature != null) {
            parser.scopes.hide();
        }
        return switch (in.next()) {
            case 't' -> nodes.pattern("'unnamed%'", parser.literals.ordinal());
            case 'l' -> {
                Node declarator = parser.templates.lambdaDeclarator();
                yield nodes.pattern("'lambda%'%", parser.literals.ordinal(), declarator);
            }
            case 'b' -> {
                parser.literals.ordinal();
                yield BLOCK_LITERAL;
            }
            default -> throw new Undecodable();
        };
    }
}
