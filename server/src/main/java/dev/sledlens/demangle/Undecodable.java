package dev.sledlens.demangle;

/** Abandons a symbol that is malformed or past a limit. It never leaves this package. */
final class Undecodable extends RuntimeException {
    private static final long serialVersionUID = 1;

    Undecodable() {
        super(null, null, false, false);
    }

    static void unless(boolean condition) {
        if (!condition) {
            throw new Undecodable();
        }
    }
}
