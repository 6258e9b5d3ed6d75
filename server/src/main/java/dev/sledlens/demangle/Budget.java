package dev.sledlens.demangle;

/** Bounds the stack and the time that one symbol may take. Back references can make either grow without end. */
final class Budget {
    private static final int MAX_DEPTH = 512;
    private static final int STEPS_PER_BYTE = 512;
    private static final int MAX_STEPS = 8_000_000;
    private static final int BYTES_PER_STEP = 16;

    private int depth;
    private int stepsLeft;

    void reset(int symbolLength) {
        depth = 0;
        stepsLeft = Math.min(MAX_STEPS, STEPS_PER_BYTE * symbolLength);
    }

    void spend(int steps) {
        stepsLeft -= steps;
        Undecodable.unless(stepsLeft >= 0);
    }

    /** Pays for output that is taken back, which the limit on a name's length does not see. */
    void discard(int bytes) {
        spend(bytes / BYTES_PER_STEP);
    }

    void descend() {
        Undecodable.unless(++depth <= MAX_DEPTH && --stepsLeft >= 0);
    }

    void ascend() {
        depth--;
    }
}
