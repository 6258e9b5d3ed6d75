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
record Operator(Fixity form, Precedence precedence, Node symbol, Node name) {
    /** SPECIAL operators each have a syntax of their own in an expression. */
    enum Fixity {
        PREFIX,
        STEP,
        INFIX,
        MEMBER,
        SPECIAL
    }

    private static final @Nullable Operator[] BY_CODE = new Operator[26 * 128];

    static {
        define(Fixity.PREFIX, UNARY, "ps + ng - ad & de * co ~ nt !");
        define(Fixity.STEP, POSTFIX, "pp ++ mm --");
        define(Fixity.MEMBER, POSTFIX, "dt . pt ->");
        define(Fixity.MEMBER, MEMBER_POINTER, "ds .* pm ->*");
        define(Fixity.INFIX, PRODUCT, "ml * rm %");
        define(Fixity.INFIX, SUM, "pl + mi -");
        define(Fixity.INFIX, SHIFT, "ls << rs >>");
        define(Fixity.INFIX, THREE_WAY, "ss <=>");
        define(Fixity.INFIX, ORDER, "lt < gt > le <= ge >=");
        define(Fixity.INFIX, EQUALITY, "eq == ne !=");
        define(Fixity.INFIX, BIT_AND, "an &");
        define(Fixity.INFIX, BIT_XOR, "eo ^");
        define(Fixity.INFIX, BIT_OR, "or |");
        define(Fixity.INFIX, AND, "aa &&");
        define(Fixity.INFIX, OR, "oo ||");
        define(Fixity.INFIX, ASSIGNMENT, "aS = pL += mI -= mL *= dV /= rM %= aN &= oR |= eO ^= lS <<= rS >>=");
        // LLVM puts parentheses around a division as if it were an assignment.
        define(Fixity.INFIX, ASSIGNMENT, "dv /");
        define(Fixity.INFIX, COMMA, "cm ,");
        define(Fixity.SPECIAL, POSTFIX, "cl () cp () ix []");
        define(Fixity.SPECIAL, UNARY, "nw new na new[] dl delete da delete[] aw co_await");
        define(Fixity.SPECIAL, CONDITIONAL, "qu ?");
    }

    private static void define(Fixity form, Precedence precedence, String codesAndSymbols) {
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
