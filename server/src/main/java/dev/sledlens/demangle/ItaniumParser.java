package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/**
 * Reads a symbol of the Itanium C++ ABI into nodes. The parts of the grammar call each other through this class. Where
 * the ABI leaves the wording open, or LLVM departs from it, they follow llvm-cxxfilt 22.
 */
final class ItaniumParser {
    final Substitutions substitutions;
    final TemplateScopes scopes;
    final NameParser names;
    final UnqualifiedNameParser unqualified;
    final TypeParser types;
    final TemplateParser templates;
    final ExpressionParser expressions;
    final UnresolvedNameParser unresolved;
    final LiteralParser literals;
    final ConstraintParser constraints;

    private final SpecialNameParser specialNames;
    private final SymbolReader in;
    private final Nodes nodes = new Nodes();

    ItaniumParser(SymbolReader in) {
        this.in = in;
        substitutions = new Substitutions(this, in, nodes);
        scopes = new TemplateScopes(in, nodes);
        names = new NameParser(this, in, nodes);
        unqualified = new UnqualifiedNameParser(this, in, nodes);
        types = new TypeParser(this, in, nodes);
        templates = new TemplateParser(this, in, nodes);
        expressions = new ExpressionParser(this, in, nodes);
        unresolved = new UnresolvedNameParser(this, in, nodes);
        literals = new LiteralParser(this, in, nodes);
        constraints = new ConstraintParser(this, in, nodes);
        specialNames = new SpecialNameParser(this, in, nodes);
    }

    /**
     * Reads what follows "_Z", up to any suffix. The name alone can be had from some symbols that LLVM rejects: the
     * types after it stay unread, and a template parameter that is unknown reads as auto.
     */
    Node parse(boolean nameOnly) {
        nodes.reset(in.bytes.length);
        substitutions.reset();
        scopes.reset(nameOnly);
        types.reset();
        templates.reset();
        return encoding(nameOnly);
    }

    /** Reads the rest of the symbol of a block that is written in the function. */
    Node blockIn(Node function) {
        Undecodable.unless(in.take("_block_invoke"));
        boolean numbered = in.take('_');
        Undecodable.unless(in.skipDigits() || !numbered);
        if (in.peek() == '.') {
            in.position = in.bytes.length;
        }
        return nodes.decorated("invocation function for block in %", function);
    }

    /** A function, a variable, or something that the compiler made for one. */
    Node encoding(boolean nameOnly) {
        in.budget.descend();
        Node outerScopes = scopes.hide();
        Node entity = in.peek() == 'T' || in.peek() == 'G' ? specialNames.read(nameOnly) : functionOrVariable(nameOnly);
        scopes.restore(outerScopes);
        in.budget.ascend();
        return entity;
    }

    private Node functionOrVariable(boolean nameOnly) {
        Signature signature = new Signature();
        int earlierForwardUses = scopes.forwardUseCount();
        Node name = names.name(signature);
        scopes.resolveForwardUses(earlierForwardUses);
        if (nameOnly || atEndOfEncoding()) {
            return name;
        }
        Node trailer = Qualifiers.text(signature.qualifiers);
        if (in.peek() == 'U' && in.take("Ua9enable_ifI")) {
            trailer = nodes.pattern("% [enable_if:%]", trailer, templates.argumentsToEnd());
        }
        Node result = signature.isTemplate && !signature.neverHasResult ? types.type() : Node.NOTHING;
        Node parameters = nodes.of(Kind.LIST);
        if (!in.take('v')) {
            do {
                Node type = types.type();
                parameters.add(
                        signature.hasExplicitThis && parameters.size() == 0 ? nodes.pattern("this %", type) : type);
            } while (!atEndOfEncoding() && in.peek() != 'Q');
        }
        if (in.take('Q')) {
            trailer = nodes.pattern("% requires %", trailer, constraints.constraint());
        }
        return nodes.of(Kind.FUNCTION, name, result).add(parameters).add(trailer);
    }

    private boolean atEndOfEncoding() {
        int letter = in.peek();
        return letter == 'E' || letter == '.' || letter == '_' || in.atEnd();
    }
}
