package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;
import org.jspecify.annotations.Nullable;

/** Reads a C++ name with its scopes. The signature is null unless it is the name of the symbol's own entity. */
final class NameParser {
    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    NameParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    Node name(@Nullable Signature signature) {
        in.budget.descend();
        Node name;
        if (in.take('N')) {
            name = nested(signature);
        } else if (in.take('Z')) {
            name = local(signature);
        } else {
            name = unscoped(signature);
        }
        in.budget.ascend();
        return name;
    }

    private Node unscoped(@Nullable Signature signature) {
        Node scope = in.take("St") ? Substitutions.STD : Node.NOTHING;
        Node earlier = in.peek() == 'S' ? parser.substitutions.read() : Node.NOTHING;
        if (earlier == Node.NOTHING || earlier.kind == Kind.MODULE) {
            return unscopedIn(scope, earlier, signature);
        }
        Undecodable.unless(scope == Node.NOTHING);
        return parser.templates.instance(earlier, signature);
    }

    /** A name directly in the global namespace or in std, perhaps of a template with its arguments. */
    Node unscopedIn(Node scope, Node module, @Nullable Signature signature) {
        Node name = parser.unqualified.read(scope, module, signature);
        return in.peek() == 'I' ? parser.templates.instance(parser.substitutions.remember(name), signature) : name;
    }

    private Node nested(@Nullable Signature signature) {
        memberQualifiers(signature);
        Node name = Node.NOTHING;
        while (!in.take('E')) {
            if (signature != null) {
                signature.isTemplate = false;
            }
            int letter = in.peek();
            Node module = Node.NOTHING;
            if (letter == 'S') {
                Node earlier = in.take("St") ? Substitutions.STD : parser.substitutions.read();
                if (earlier.kind != Kind.MODULE) {
                    Undecodable.unless(name == Node.NOTHING);
                    name = earlier;
                    continue;
                }
                module = earlier;
            }
            if (letter == 'I') {
                Undecodable.unless(name != Node.NOTHING && name.kind != Kind.TEMPLATE);
                name = parser.templates.instance(name, signature);
            } else if (letter == 'T' || (letter == 'D' && parser.types.atDecltype())) {
                Undecodable.unless(name == Node.NOTHING);
                name = letter == 'T' ? parser.scopes.parameter() : parser.types.decltype();
            } else {
                name = parser.unqualified.read(name, module, signature);
            }
            parser.substitutions.remember(name);
            // Marks a variable whose initializer holds the lambda that follows.
            in.take('M');
        }
        Undecodable.unless(name != Node.NOTHING);
        // Only prefixes count here. If the whole name is a type, it is remembered as that.
        parser.substitutions.forgetLast();
        return name;
    }

    private void memberQualifiers(@Nullable Signature signature) {
        boolean explicitThis = in.take('H');
        int qualifiers = 0;
        if (!explicitThis) {
            qualifiers = Qualifiers.read(in);
            qualifiers |= in.take('R') ? Qualifiers.LVALUE : in.take('O') ? Qualifiers.RVALUE : 0;
        }
        if (signature != null) {
            signature.hasExplicitThis = explicitThis;
            signature.qualifiers = qualifiers;
        }
    }

    private Node local(@Nullable Signature signature) {
        Node local = nodes.pattern(Kind.LOCAL, "%::%").add(parser.encoding(false));
        in.expect('E');
        if (in.take('s')) {
            skipDiscriminator();
            return local.add(nodes.pattern("string literal"));
        }
        boolean inDefaultArgument = in.take('d');
        if (inDefaultArgument) {
            in.take('n');
            in.skipDigits();
            in.expect('_');
        }
        Node outerScopes = parser.scopes.hide();
        local.add(name(signature));
        parser.scopes.restore(outerScopes);
        if (!inDefaultArgument) {
            skipDiscriminator();
        }
        return local;
    }

    /** Skips the number that tells local entities of one name apart: _1, __12_, or bare digits that end the symbol. */
    private void skipDiscriminator() {
        int start = in.position;
        boolean found;
        if (in.take("__")) {
            in.skipDigits();
            found = in.take('_');
        } else if (in.take('_')) {
            found = in.atDigit();
            in.position++;
        } else {
            found = in.skipDigits() && in.atEnd();
        }
        if (!found) {
            in.position = start;
        }
    }
}
