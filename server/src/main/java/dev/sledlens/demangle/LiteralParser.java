package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/** Reads the values in a C++ symbol: numbers, literals and braced initializers. */
final class LiteralParser {
    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    LiteralParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    /** Digits, perhaps none, and the underscore that ends them. */
    Node ordinal() {
        int start = in.position;
        in.skipDigits();
        Node digits = nodes.text(in, start);
        in.expect('_');
        return digits;
    }

    /** What follows the L of a literal. */
    Node read() {
        if (in.take("_Z")) {
            return entity();
        }
        int letter = in.peek();
        Node literal =
                switch (letter) {
                    case 'b' -> truthValue();
                    case 'i' -> integer("%");
                    case 'j' -> integer("%u");
                    case 'l' -> integer("%l");
                    case 'm' -> integer("%ul");
                    case 'x' -> integer("%ll");
                    case 'y' -> integer("%ull");
                    case 'w', 'c', 'a', 'h', 's', 't', 'n', 'o' ->
                        nodes.pattern(Kind.INTEGER, "(%)%")
                                .add(parser.types.type())
                                .add(number());
                    case 'f', 'd', 'e' -> Node.constant(HexFloat.read(in));
                    case 'A' -> nodes.pattern("\"<%>\"", parser.types.type());
                    case 'D' -> nullPointer();
                    case 'U' -> lambda();
                    case 'T' -> throw new Undecodable();
                    default -> nodes.pattern("%%", nodes.parenthesized(parser.types.type()), number());
                };
        in.expect('E');
        return literal;
    }

    /** A function or variable as a value. */
    Node entity() {
        Node entity = parser.encoding(false);
        in.expect('E');
        return entity;
    }

    private Node truthValue() {
        boolean value = in.take("b1");
        Undecodable.unless(value || in.take("b0"));
        return nodes.pattern(value ? "true" : "false");
    }

    private Node nullPointer() {
        Undecodable.unless(in.take("Dn"));
        in.take('0');
        return nodes.pattern("nullptr");
    }

    private Node lambda() {
        Undecodable.unless(in.take("Ul"));
        Node declarator = parser.templates.lambdaDeclarator();
        ordinal();
        return nodes.pattern("[]%{...}", declarator);
    }

    private Node integer(String pattern) {
        in.skip(1);
        return nodes.pattern(Kind.INTEGER, pattern).add(number());
    }

    private Node number() {
        boolean negative = in.take('n');
        int start = in.position;
        Undecodable.unless(in.skipDigits());
        Node digits = nodes.text(in, start);
        return negative ? nodes.pattern("-%", digits) : digits;
    }

    Node subobject() {
        Node type = parser.types.type();
        Node object = parser.expressions.expression();
        Node offset = in.peek() == 'n' || in.atDigit() ? number() : nodes.pattern("0");
        // Neither the path through unions nor the mark for "one past the end" is shown.
        while (in.take('_')) {
            in.skipDigits();
        }
        in.take('p');
        in.expect('E');
        return nodes.pattern("%.<% at offset %>", object, type).add(offset);
    }

    Node initializerList(Node type) {
        Node elements = nodes.of(Kind.LIST);
        while (!in.take('E')) {
            elements.add(initializer());
        }
        String string = type.kind == Kind.ARRAY && type.child(0).isText("char") ? StringLiteral.of(elements) : null;
        return string == null ? nodes.pattern("%{%}", type, elements) : Node.constant(string);
    }

    private Node initializer() {
        Node designator;
        if (in.take("di")) {
            designator = nodes.pattern(".%", parser.unqualified.identifier());
        } else if (in.take("dx")) {
            designator = nodes.pattern("[%]", parser.expressions.expression());
        } else if (in.take("dX")) {
            designator = nodes.pattern("[% ... %]", parser.expressions.expression(), parser.expressions.expression());
        } else {
            return parser.expressions.expression();
        }
        in.budget.descend();
        Node value = initializer();
        in.budget.ascend();
        return nodes.pattern(Kind.DESIGNATOR, value.kind == Kind.DESIGNATOR ? "%%" : "% = %")
                .add(designator)
                .add(value);
    }
}
