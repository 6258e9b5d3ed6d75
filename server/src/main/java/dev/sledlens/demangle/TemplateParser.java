package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads template arguments, and the declarations of template parameters that lambdas and some arguments carry. */
final class TemplateParser {
    private static final int TYPE = 0;
    private static final int VALUE = 1;
    private static final int TEMPLATE = 2;

    /** Symbols do not keep the names of template parameters, so each sort gets numbered ones. */
    private static final String[] NAME_PATTERNS = {"$T%", "$N%", "$TT%"};

    private final int[] namesGiven = new int[NAME_PATTERNS.length];
    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    TemplateParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    void reset() {
        Arrays.fill(namesGiven, 0);
    }

    /** Reads the template's arguments. Those in the entity's own name are what its template parameters stand for. */
    Node instance(Node template, @Nullable Signature signature) {
        in.expect('I');
        Node scope = null;
        if (signature != null) {
            signature.isTemplate = true;
            parser.scopes.hide();
            scope = parser.scopes.open();
        }
        Node arguments = nodes.of(Kind.LIST);
        while (!in.take('E')) {
            boolean declared = atDeclaration();
            Node argument = argument();
            arguments.add(argument);
            if (scope != null) {
                scope.add(declared ? argument.child(0) : argument.kind == Kind.LIST ? pack(argument) : argument);
            }
            if (in.take('Q')) {
                parser.constraints.constraint();
                Undecodable.unless(in.peek() == 'E');
            }
        }
        return nodes.of(Kind.TEMPLATE, template, arguments);
    }

    private Node pack(Node elements) {
        Node pack = nodes.of(Kind.PACK).add(elements);
        in.budget.spend(elements.size());
        for (int i = 0; i < elements.size(); i++) {
            pack.mayHaveTail |= elements.child(i).mayHaveTail;
        }
        return pack;
    }

    Node argument() {
        int letter = in.peek();
        return letter == 'L' || letter == 'J' || letter == 'X' || atDeclaration() ? nonType() : parser.types.type();
    }

    private Node nonType() {
        in.budget.descend();
        Node argument;
        if (in.take('J')) {
            argument = argumentsToEnd();
        } else if (in.take('X')) {
            argument = parser.expressions.expression();
            in.expect('E');
        } else if (in.take('L')) {
            argument = in.take('Z') ? parser.literals.entity() : parser.literals.read();
        } else {
            declaration(nodes.of(Kind.LIST));
            argument = nodes.pattern("%", argument());
        }
        in.budget.ascend();
        return argument;
    }

    Node argumentsToEnd() {
        Node arguments = nodes.of(Kind.LIST);
        while (!in.take('E')) {
            arguments.add(argument());
        }
        return arguments;
    }

    /** A lambda's template parameters, constraints and parameters. */
    Node lambdaDeclarator() {
        TemplateScopes scopes = parser.scopes;
        int outerLambdaLevel = scopes.lambdaLevel;
        int level = scopes.depth();
        scopes.lambdaLevel = level;
        Node head = Node.NOTHING;
        if (atDeclaration()) {
            Node scope = scopes.open();
            Node declarations = nodes.of(Kind.LIST);
            while (atDeclaration()) {
                declarations.add(declaration(scope));
            }
            head = nodes.angled(declarations);
        }
        if (in.take('Q')) {
            head = nodes.pattern("% requires % ", head, parser.constraints.constraint());
        }
        Node parameters = nodes.of(Kind.LIST);
        if (!in.take('v')) {
            do {
                parameters.add(parser.types.type());
            } while (in.peek() != 'E' && in.peek() != 'Q');
        }
        Node declarator = nodes.pattern("%%", head, nodes.parenthesized(parameters));
        if (in.take('Q')) {
            declarator = nodes.pattern("% requires %", declarator, parser.constraints.constraint());
        }
        in.expect('E');
        scopes.closeTo(level);
        scopes.lambdaLevel = outerLambdaLevel;
        return declarator;
    }

    private boolean atDeclaration() {
        return in.peek() == 'T' && "ykntp".indexOf(in.peek(1)) >= 0;
    }

    private Node declaration(Node scope) {
        in.budget.descend();
        Node dots = in.take("Tp") ? nodes.pattern("...") : Node.NOTHING;
        in.expect('T');
        Node declaration =
                switch (in.next()) {
                    case 'y' -> nodes.pattern("typename %", newName(TYPE, dots, scope));
                    case 'k' -> nodes.pattern("% %", parser.constraints.conceptName(), newName(TYPE, dots, scope));
                    case 'n' -> {
                        Node name = newName(VALUE, dots, scope);
                        yield nodes.of(Kind.DECLARATION, parser.types.type(), name);
                    }
                    case 't' -> templateDeclaration(newName(TEMPLATE, dots, scope));
                    default -> throw new Undecodable();
                };
        in.budget.ascend();
        return declaration;
    }

    private Node templateDeclaration(Node name) {
        int level = parser.scopes.depth();
        Node scope = parser.scopes.open();
        Node parameters = nodes.of(Kind.LIST);
        Node declaration = nodes.pattern("template% typename %", nodes.angled(parameters), name);
        while (!in.take('E')) {
            parameters.add(declaration(scope));
            if (in.take('Q')) {
                declaration = nodes.pattern("% requires %", declaration, parser.constraints.constraint());
                Undecodable.unless(in.peek() == 'E');
            }
        }
        parser.scopes.closeTo(level);
        return declaration;
    }

    private Node newName(int sort, Node dots, Node scope) {
        int earlier = namesGiven[sort]++;
        Node number = earlier == 0 ? Node.NOTHING : Node.constant(Integer.toString(earlier - 1));
        Node name = nodes.pattern(NAME_PATTERNS[sort], number);
        scope.add(name);
        return nodes.pattern("%%", dots, name);
    }
}
