package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;

/** Refuses a table or section that is too large for the heap, before any time is spent on reading it. */
final class HeapLimit {
    /** The largest array, and so the largest section of an object file that is relocated. */
    private static final long MAX_ARRAY = 1L << 30;

    private HeapLimit() {}

    static void requireArray(String where, long bytes) {
        if (bytes > MAX_ARRAY) {
            throw new BadInputException(where, "is larger than the limit of " + (MAX_ARRAY >> 20) + " MB");
        }
        requireRoom(where, bytes);
    }

    static void requireRoom(String where, long bytes) {
        long heap = Runtime.getRuntime().maxMemory();
        if (bytes > heap / 2) {
            throw new BadInputException(
                    where,
                    "needs " + (bytes >> 20) + " MB of memory, too much for Java's heap of " + (heap >> 20)
                            + " MB; raise it with -Xmx");
        }
    }
}
