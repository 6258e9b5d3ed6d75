package dev.sledlens.demangle;

/** What a function's name says about the types that follow it in the symbol. */
final class Signature {
    boolean isTemplate;

    /** Constructors, destructors and conversions have no result type even as templates. */
    boolean neverHasResult;

    boolean hasExplicitThis;
    int qualifiers;
}
