package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/** The earlier parts of a C++ symbol that later parts refer to, and the abbreviations for names in std. */
final class Substitutions {
    static final Node STD = Node.constant("std");

    private static final Node ALLOCATOR = Node.constant("allocator");
    private static final Node BASIC_STRING = Node.constant("basic_string");
    private static final Node STRING = Node.constant("string");
    private static final Node ISTREAM = Node.constant("istream");
    private static final Node OSTREAM = Node.constant("ostream");
    private static final Node IOSTREAM = Node.constant("iostream");
    private static final Node STREAM_ARGUMENTS = Node.constant("char, std::char_traits<char>");

    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;
    private final Node seen = new Node();

    Substitutions(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    void reset() {
        seen.keepFirst(0);
    }

    Node remember(Node node) {
        seen.add(node);
        return node;
    }

    void forgetLast() {
        Undecodable.unless(seen.size() > 0);
        seen.keepFirst(seen.size() - 1);
    }

    Node read() {
        in.expect('S');
        int letter = in.next();
        if (SymbolReader.isLower(letter)) {
            return abbreviation(letter);
        }
        int index = 0;
        if (letter != '_') {
            for (; letter != '_'; letter = in.next()) {
                boolean digit = SymbolReader.isDigit(letter);
                Undecodable.unless((digit || SymbolReader.isUpper(letter)) && index < seen.size());
                index = index * 36 + (digit ? letter - '0' : letter - 'A' + 10);
            }
            index++;
        }
        Undecodable.unless(index < seen.size());
        return seen.child(index);
    }

    private Node abbreviation(int letter) {
        Node name =
                switch (letter) {
                    case 'a' -> ALLOCATOR;
                    case 'b' -> BASIC_STRING;
                    case 's' -> STRING;
                    case 'i' -> ISTREAM;
                    case 'o' -> OSTREAM;
                    case 'd' -> IOSTREAM;
                    default -> throw new Undecodable();
                };
        Node qualified = nodes.of(Kind.NESTED, STD, name);
        return in.peek() == 'B' ? remember(parser.unqualified.withAbiTags(qualified)) : qualified;
    }

    /** A constructor is named after the template, not after a typedef such as std::string. */
    Node withoutTypedef(Node type) {
        Node name = type.kind == Kind.NESTED ? type.child(1) : Node.NOTHING;
        if (name != STRING && name != ISTREAM && name != OSTREAM && name != IOSTREAM) {
            return type;
        }
        Node arguments = nodes.of(Kind.LIST).add(STREAM_ARGUMENTS);
        if (name == STRING) {
            arguments.add(nodes.pattern("std::allocator<char>"));
        }
        Node template = nodes.of(Kind.NESTED, STD, Node.constant("basic_".concat(name.text())));
        return nodes.of(Kind.TEMPLATE, template, arguments);
    }
}
