package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;

/** Reads a C++ type, and remembers it for substitution where the ABI says so. */
final class TypeParser {
    /** In "operator T&lt;int&gt;" the arguments belong to the operator, not to T. */
    private boolean inConversion;

    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    TypeParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    void reset() {
        inConversion = false;
    }

    Node type() {
        int letter = in.peek();
        Node builtin = BuiltinTypes.of(letter);
        if (builtin != null) {
            in.position++;
            return builtin;
        }
        in.budget.descend();
        Node type;
        if (letter == 'S' && in.peek(1) != 't') {
            type = substituted();
        } else if (letter == 'D') {
            type = extended();
        } else {
            type = parser.substitutions.remember(compound(letter));
        }
        in.budget.ascend();
        return type;
    }

    Node conversionTarget() {
        boolean wasInConversion = inConversion;
        inConversion = true;
        Node type = type();
        inConversion = wasInConversion;
        return type;
    }

    boolean atDecltype() {
        return in.at("Dt") || in.at("DT");
    }

    Node decltype() {
        Undecodable.unless(atDecltype());
        in.skip(2);
        Node type = nodes.bracketed("decltype(%)", parser.expressions.expression());
        in.expect('E');
        return type;
    }

    private Node substituted() {
        Node earlier = parser.substitutions.read();
        if (earlier.kind == Kind.MODULE) {
            return parser.substitutions.remember(parser.names.unscopedIn(Node.NOTHING, earlier, null));
        }
        return atArguments() ? parser.substitutions.remember(parser.templates.instance(earlier, null)) : earlier;
    }

    private boolean atArguments() {
        return in.peek() == 'I' && !inConversion;
    }

    private Node compound(int letter) {
        return switch (letter) {
            case 'P', 'R', 'O' -> indirection();
            case 'r', 'V', 'K' -> atFunction() ? function() : qualified();
            case 'U' -> qualified();
            case 'F' -> function();
            case 'T' -> SymbolReader.isLower(in.peek(1)) ? elaborated() : parameter();
            case 'A', 'M', 'C', 'G', 'u' -> uncommon();
            default -> parser.names.name(null);
        };
    }

    private Node indirection() {
        int letter = in.next();
        Node target = type();
        if (letter != 'P') {
            return nodes.derived(letter == 'R' ? Kind.LVALUE_REFERENCE : Kind.RVALUE_REFERENCE, target);
        }
        if (target.kind == Kind.PROTOCOL && target.child(0).isText("objc_object")) {
            return nodes.pattern("id<%>", target.child(1));
        }
        return nodes.derived(Kind.POINTER, target);
    }

    private Node parameter() {
        Node parameter = parser.scopes.parameter();
        return atArguments() ? parser.templates.instance(parser.substitutions.remember(parameter), null) : parameter;
    }

    private Node elaborated() {
        in.expect('T');
        String pattern =
                switch (in.next()) {
                    case 's' -> "struct %";
                    case 'u' -> "union %";
                    case 'e' -> "enum %";
                    default -> throw new Undecodable();
                };
        return nodes.pattern(pattern, parser.names.name(null));
    }

    private Node uncommon() {
        return switch (in.next()) {
            case 'A' -> {
                Node size = size();
                yield nodes.withTail(Kind.ARRAY).add(type()).add(size);
            }
            case 'M' -> {
                Node owner = type();
                yield nodes.derived(Kind.MEMBER_POINTER, type()).add(owner);
            }
            case 'C' -> nodes.pattern("% complex", nodes.head(type()));
            case 'G' -> nodes.pattern("% imaginary", nodes.head(type()));
            default -> {
                Node vendorType = parser.unqualified.identifier();
                if (in.take('I')) {
                    vendorType = nodes.pattern("%(%)", vendorType, type());
                    in.expect('E');
                }
                yield vendorType;
            }
        };
    }

    private Node extended() {
        Node builtin = BuiltinTypes.readExtended(in, nodes);
        if (builtin != null) {
            return builtin;
        }
        if (atDecltype() || atFunction()) {
            return parser.substitutions.remember(atDecltype() ? decltype() : function());
        }
        in.expect('D');
        return switch (in.next()) {
            case 'p' -> parser.substitutions.remember(nodes.expansion(type()));
            case 'v' -> parser.substitutions.remember(vector());
            case 'B' -> parser.substitutions.remember(bitInteger("_BitInt(%)"));
            case 'U' -> parser.substitutions.remember(bitInteger("unsigned _BitInt(%)"));
            case 'k' -> nodes.pattern("% auto", parser.names.name(null));
            case 'K' -> nodes.pattern("% decltype(auto)", parser.names.name(null));
            default -> throw new Undecodable();
        };
    }

    private Node bitInteger(String pattern) {
        Undecodable.unless(in.peek() != '_');
        return nodes.bracketed(pattern, size());
    }

    private Node vector() {
        Node size = size();
        return in.take('p') ? nodes.pattern("pixel vector[%]", size) : nodes.pattern("% vector[%]", type(), size);
    }

    private Node size() {
        if (in.atDigit() || in.peek() == '_') {
            return parser.literals.ordinal();
        }
        Node size = parser.expressions.expression();
        in.expect('_');
        return size;
    }

    private Node qualified() {
        if (in.take('U')) {
            return vendorQualified();
        }
        int qualifiers = Qualifiers.read(in);
        Node type = type();
        return qualifiers == 0 ? type : nodes.derived(Kind.QUALIFIED, type).add(Qualifiers.text(qualifiers));
    }

    private Node vendorQualified() {
        in.budget.descend();
        int length = in.decimal();
        int end = in.position + length;
        Node type;
        if (in.take("objcproto")) {
            Node protocol = parser.unqualified.identifier();
            Undecodable.unless(in.position <= end);
            in.skip(end - in.position);
            type = nodes.pattern(Kind.PROTOCOL, "%<%>").add(qualified()).add(protocol);
        } else {
            Undecodable.unless(length > 0);
            Node name = nodes.text(in, in.skip(length));
            Node qualifier = in.peek() == 'I' ? parser.templates.instance(name, null) : name;
            type = nodes.pattern("% %", qualified(), qualifier);
        }
        in.budget.ascend();
        return type;
    }

    private boolean atFunction() {
        int start = in.position;
        Qualifiers.read(in);
        boolean function = in.peek() == 'F' || (in.peek() == 'D' && "oOwx".indexOf(in.peek(1)) >= 0);
        in.position = start;
        return function;
    }

    private Node function() {
        int qualifiers = Qualifiers.read(in);
        Node exceptions = exceptionSpecification();
        // Neither transaction safety (Dx) nor C linkage (Y) is shown.
        in.take("Dx");
        in.expect('F');
        in.take('Y');
        Node parameters = nodes.of(Kind.LIST);
        Node function = nodes.withTail(Kind.FUNCTION_TYPE).add(type()).add(parameters);
        while (!in.take('E')) {
            if (in.at("RE") || in.at("OE")) {
                qualifiers |= in.next() == 'R' ? Qualifiers.LVALUE : Qualifiers.RVALUE;
            } else if (!in.take('v')) {
                parameters.add(type());
            }
        }
        return function.add(nodes.pattern("%%", Qualifiers.text(qualifiers), exceptions));
    }

    private Node exceptionSpecification() {
        if (in.take("Do")) {
            return nodes.pattern(" noexcept");
        }
        if (in.take("DO")) {
            Node condition = parser.expressions.expression();
            in.expect('E');
            return nodes.bracketed(" noexcept(%)", condition);
        }
        return in.take("Dw") ? nodes.bracketed(" throw(%)", typesUntil('E')) : Node.NOTHING;
    }

    Node typesUntil(char end) {
        Node types = nodes.of(Kind.LIST);
        while (!in.take(end)) {
            types.add(type());
        }
        return types;
    }
}
