package dev.sledlens.demangle;

import static dev.sledlens.demangle.Precedence.AND;
import static dev.sledlens.demangle.Precedence.ASSIGNMENT;
import static dev.sledlens.demangle.Precedence.BIT_AND;
import static dev.sledlens.demangle.Precedence.BIT_OR;
import static dev.sledlens.demangle.Precedence.BIT_XOR;
import static dev.sledlens.demangle.Precedence.COMMA;
import static dev.sledlens.demangle.Precedence.CONDITIONAL;
import static dev.sledlens.demangle.Precedence.EQUALITY;
import static dev.sledlens.demangle.Precedence.MEMBER_POINTER;
import static dev.sledlens.demangle.Precedence.OR;
import static dev.sledlens.demangle.Precedence.ORDER;
import static dev.sledlens.demangle.Precedence.POSTFIX;
import static dev.sledlens.demangle.Precedence.PRODUCT;
import static dev.sledlens.demangle.Precedence.SHIFT;
import static dev.sledlens.demangle.Precedence.SUM;
import static dev.sledlens.demangle.Precedence.THREE_WAY;
import static dev.sledlens.demangle.Precedence.UNARY;

import org.jspecify.annotations.Nullable;

/** A C++ operator with its two-letter code. {@code symbol} is "+" where {@code name} is "operator+". */
record Operator(Form form, Precedence precedence, Node symbol, Node name) {
    /** SPECIAL operators each have a syntax of their own in an expression. */
    enum Form {
        PREFIX,
        STEP,
        INFIX,
        MEMBER,
        SPECIAL
    }

    private static final @Nullable Operator[] BY_CODE = new Operator[26 * 128];

    static {
        define(Form.PREFIX, UNARY, "ps + ng - ad & de * co ~ nt !");
        define(Form.STEP, POSTFIX, "pp ++ mm --");
        define(Form.MEMBER, POSTFIX, "dt . pt ->");
        define(Form.MEMBER, MEMBER_POINTER, "ds .* pm ->*");
        define(Form.INFIX, PRODUCT, "ml * rm %");
        define(Form.INFIX, SUM, "pl + mi -");
        define(Form.INFIX, SHIFT, "ls << rs >>");
        define(Form.INFIX, THREE_WAY, "ss <=>");
        define(Form.INFIX, ORDER, "lt < gt > le <= ge >=");
        define(Form.INFIX, EQUALITY, "eq == ne !=");
        define(Form.INFIX, BIT_AND, "an &");
        define(Form.INFIX, BIT_XOR, "eo ^");
        define(Form.INFIX, BIT_OR, "or |");
        define(Form.INFIX, AND, "aa &&");
        define(Form.INFIX, OR, "oo ||");
        define(Form.INFIX, ASSIGNMENT, "aS = pL += mI -= mL *= dV /= rM %= aN &= oR |= eO ^= lS <<= rS >>=");
        // LLVM puts parentheses around a division as if it were an assignment.
        define(Form.INFIX, ASSIGNMENT, "dv /");
        define(Form.INFIX, COMMA, "cm ,");
        define(Form.SPECIAL, POSTFIX, "cl () cp () ix []");
        define(Form.SPECIAL, UNARY, "nw new na new[] dl delete da delete[] aw co_await");
        define(Form.SPECIAL, CONDITIONAL, "qu ?");
    }

    private static void define(Form form, Precedence precedence, String codesAndSymbols) {
        String[] words = codesAndSymbols.split(" ", -1);
        for (int i = 0; i < words.length; i += 2) {
            String symbol = words[i + 1];
            String name = (SymbolReader.isLower(symbol.charAt(0)) ? "operator " : "operator").concat(symbol);
            BY_CODE[index(words[i].charAt(0), words[i].charAt(1))] =
                    new Operator(form, precedence, Node.constant(symbol), Node.constant(name));
        }
    }

    private static int index(int first, int second) {
        return (first - 'a') * 128 + second;
    }

    /** The operator whose code is next, which stays unread. */
    static @Nullable Operator at(SymbolReader in) {
        return SymbolReader.isLower(in.peek()) && in.peek(1) > 0 ? BY_CODE[index(in.peek(), in.peek(1))] : null;
    }

    static Operator read(SymbolReader in) {
        Operator operator = at(in);
        if (operator == null) {
            throw new Undecodable();
        }
        in.skip(2);
        return operator;
    }
}
