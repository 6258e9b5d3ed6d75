package dev.sledlens.demangle;

import static dev.sledlens.demangle.Precedence.ASSIGNMENT;
import static dev.sledlens.demangle.Precedence.CAST;
import static dev.sledlens.demangle.Precedence.CONDITIONAL;
import static dev.sledlens.demangle.Precedence.MEMBER_POINTER;
import static dev.sledlens.demangle.Precedence.OR;
import static dev.sledlens.demangle.Precedence.POSTFIX;
import static dev.sledlens.demangle.Precedence.UNARY;

import dev.sledlens.demangle.Node.Kind;
import dev.sledlens.demangle.Operator.Fixity;

/** Reads the C++ expressions in template arguments, decltype and constraints. */
final class ExpressionParser {
    private final ItaniumParser parser;
    private final SymbolReader in;
    private final Nodes nodes;

    ExpressionParser(ItaniumParser parser, SymbolReader in, Nodes nodes) {
        this.parser = parser;
        this.in = in;
        this.nodes = nodes;
    }

    Node expression() {
        in.budget.descend();
        boolean global = in.take("gs");
        Operator operator = Operator.at(in);
        Node expression;
        if (operator != null && operator.form() != Fixity.SPECIAL) {
            expression = operation(Operator.read(in)).binding(operator.precedence());
        } else if (in.take('L')) {
            expression = parser.literals.read();
        } else if (in.peek() == 'T') {
            expression = parser.scopes.parameter();
        } else if (in.peek() == 'f') {
            expression = in.at("fp") || SymbolReader.isDigit(in.peek(2)) ? functionParameter() : fold();
        } else if (in.take('u')) {
            expression = vendorExtension();
        } else {
            // Counted as a level of its own, since its stack frame is large.
            in.budget.descend();
            expression = special(global);
            in.budget.ascend();
        }
        in.budget.ascend();
        return expression;
    }

    private Node operation(Operator operator) {
        Precedence precedence = operator.precedence();
        Node symbol = operator.symbol();
        if (operator.form() == Fixity.PREFIX || (operator.form() == Fixity.STEP && in.take('_'))) {
            return nodes.pattern("%%", symbol, nodes.tighterThan(precedence, expression()));
        }
        if (precedence == ASSIGNMENT) {
            return nodes.pattern("% % %", nodes.tighterThan(OR, expression()), symbol)
                    .add(nodes.asTightAs(precedence, expression()));
        }
        Node left = nodes.asTightAs(precedence, expression());
        if (operator.form() == Fixity.STEP) {
            return nodes.pattern("%%", left, symbol);
        }
        String pattern = operator.form() == Fixity.MEMBER ? "%%%" : symbol.isText(",") ? "%% %" : "% % %";
        Node operation = nodes.pattern(pattern, left, symbol).add(nodes.tighterThan(precedence, expression()));
        return symbol.isText(">") || symbol.isText(">>")
                ? nodes.of(Kind.GREATER).add(operation)
                : operation;
    }

    private Node special(boolean global) {
        String code = nodes.text(in, in.skip(2)).text();
        return switch (code) {
            case "cl" -> call(expression(), expressionsUntil('E'));
            case "cp" -> call(nodes.parenthesized(expression()), expressionsUntil('E'));
            case "ix" ->
                nodes.pattern("%%", nodes.tighterThan(POSTFIX, expression()), nodes.bracketed("[%]", expression()))
                        .binding(POSTFIX);
            case "qu" ->
                nodes.pattern("% ? % : %", nodes.tighterThan(CONDITIONAL, expression()), expression())
                        .add(nodes.asTightAs(ASSIGNMENT, expression()))
                        .binding(CONDITIONAL);
            case "nw" -> allocation(global ? "::new% %%" : "new% %%");
            case "na" -> allocation(global ? "::new[]% %%" : "new[]% %%");
            case "dl" ->
                nodes.pattern(global ? "::delete %" : "delete %", expression()).binding(UNARY);
            case "da" ->
                nodes.pattern(global ? "::delete[] %" : "delete[] %", expression())
                        .binding(UNARY);
            case "cv" ->
                cast(parser.types.conversionTarget(), in.take('_') ? expressionsUntil('E') : onlyExpression())
                        .binding(CAST);
            case "cc" -> namedCast("const_cast%%");
            case "dc" -> namedCast("dynamic_cast%%");
            case "rc" -> namedCast("reinterpret_cast%%");
            case "sc" -> namedCast("static_cast%%");
            case "mc" -> memberPointerCast();
            case "at" -> nodes.bracketed("alignof (%)", parser.types.type()).binding(UNARY);
            case "az" -> nodes.bracketed("alignof (%)", expression()).binding(UNARY);
            case "st" -> nodes.bracketed("sizeof (%)", parser.types.type()).binding(UNARY);
            case "sz" -> nodes.bracketed("sizeof (%)", expression()).binding(UNARY);
            case "ti" -> nodes.bracketed("typeid (%)", parser.types.type()).binding(POSTFIX);
            case "te" -> nodes.bracketed("typeid (%)", expression()).binding(POSTFIX);
            case "nx" -> nodes.bracketed("noexcept (%)", expression()).binding(UNARY);
            case "sp" -> nodes.expansion(expression());
            case "sP" -> nodes.bracketed("sizeof... (%)", parser.templates.argumentsToEnd());
            case "sZ" ->
                in.peek() == 'T'
                        ? nodes.bracketed("sizeof...(%)", nodes.expansion(parser.scopes.parameter()))
                        : nodes.bracketed("sizeof... (%)", functionParameter());
            case "il" -> parser.literals.initializerList(Node.NOTHING);
            case "tl" -> parser.literals.initializerList(parser.types.type());
            case "so" -> parser.literals.subobject();
            case "rq" -> parser.constraints.requiresExpression(false);
            case "rQ" -> parser.constraints.requiresExpression(true);
            case "tr" -> nodes.pattern("throw");
            case "tw" -> nodes.pattern("throw %", expression());
            case "aw" -> throw new Undecodable();
            default -> {
                in.position -= code.length();
                yield parser.unresolved.read(global);
            }
        };
    }

    private Node expressionsUntil(char end) {
        Node list = nodes.of(Kind.LIST);
        while (!in.take(end)) {
            list.add(expression());
        }
        return list;
    }

    private Node onlyExpression() {
        return nodes.of(Kind.LIST).add(expression());
    }

    private Node call(Node callee, Node arguments) {
        return nodes.pattern("%%", callee, nodes.parenthesized(arguments)).binding(POSTFIX);
    }

    private Node cast(Node type, Node operands) {
        return nodes.bracketed("(%)(%)", type).add(operands);
    }

    private Node namedCast(String pattern) {
        return nodes.pattern(pattern, nodes.angled(nodes.head(parser.types.type())), nodes.parenthesized(expression()))
                .binding(POSTFIX);
    }

    private Node memberPointerCast() {
        Node cast = cast(parser.types.type(), expression());
        in.take('n');
        in.skipDigits();
        in.expect('E');
        return cast.binding(UNARY);
    }

    private Node allocation(String pattern) {
        Node allocation = nodes.pattern(pattern, argumentsIfAny(expressionsUntil('_')), parser.types.type());
        Undecodable.unless(in.take("pi") || in.peek() == 'E');
        return allocation.add(argumentsIfAny(expressionsUntil('E'))).binding(UNARY);
    }

    private Node argumentsIfAny(Node list) {
        return list.size() == 0 ? Node.NOTHING : nodes.parenthesized(list);
    }

    private Node functionParameter() {
        if (in.take("fpT")) {
            return nodes.pattern("this");
        }
        in.expect('f');
        Undecodable.unless(!in.take('L') || in.skipDigits());
        in.expect('p');
        Qualifiers.read(in);
        return nodes.pattern("fp%", parser.literals.ordinal());
    }

    private Node fold() {
        in.expect('f');
        int direction = in.next();
        Operator operator = Operator.read(in);
        Undecodable.unless(operator.form() == Fixity.INFIX || operator.precedence() == MEMBER_POINTER);
        Node symbol = operator.symbol();
        return switch (direction) {
            case 'l' -> nodes.bracketed("(... % %)", symbol).add(foldedPack());
            case 'r' -> nodes.bracketed("(% % ...)", foldedPack()).add(symbol);
            case 'L' -> binaryFold(nodes.asTightAs(CAST, expression()), symbol, foldedPack());
            case 'R' -> binaryFold(foldedPack(), symbol, nodes.asTightAs(CAST, expression()));
            default -> throw new Undecodable();
        };
    }

    private Node foldedPack() {
        return nodes.parenthesized(nodes.expansion(expression()));
    }

    private Node binaryFold(Node left, Node symbol, Node right) {
        return nodes.bracketed("(% % ... % %)", left).add(symbol).add(symbol).add(right);
    }

    private Node vendorExtension() {
        Node name = parser.unqualified.identifier();
        if (name.isText("__uuidof") && (in.peek() == 't' || in.peek() == 'z')) {
            return call(name, in.next() == 't' ? parser.types.type() : onlyExpression());
        }
        return call(name, parser.templates.argumentsToEnd());
    }
}
