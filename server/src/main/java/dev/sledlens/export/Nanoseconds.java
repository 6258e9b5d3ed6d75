package dev.sledlens.export;

/** The unit of the exports' times. */
final class Nanoseconds {
    private Nanoseconds() {}

    static long of(double seconds) {
        return Math.round(seconds * 1e9);
    }
}
