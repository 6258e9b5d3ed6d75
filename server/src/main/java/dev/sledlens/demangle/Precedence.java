package dev.sledlens.demangle;

/** How tightly a C++ expression binds, tightest first. Names and types are PRIMARY. */
enum Precedence {
    PRIMARY,
    POSTFIX,
    UNARY,
    CAST,
    MEMBER_POINTER,
    PRODUCT,
    SUM,
    SHIFT,
    THREE_WAY,
    ORDER,
    EQUALITY,
    BIT_AND,
    BIT_XOR,
    BIT_OR,
    AND,
    OR,
    CONDITIONAL,
    ASSIGNMENT,
    COMMA
}
