package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import java.lang.ref.SoftReference;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;

/** Refuses in good time what would not fit in the heap, so that no thread meets an OutOfMemoryError. */
final class Memory {
    /** The largest array, and so the largest section of an object file that is relocated. */
    static final long MAX_ARRAY = 1L << 30;

    private static final Set<SoftReference<byte[]>> DROPPABLE = Collections.newSetFromMap(new WeakHashMap<>());

    private Memory() {}

    /** For a copy that can be made again, and so is no reason to refuse anything. */
    static synchronized SoftReference<byte[]> droppable(byte[] copy) {
        SoftReference<byte[]> reference = new SoftReference<>(copy);
        DROPPABLE.add(reference);
        return reference;
    }

    private static synchronized void dropCopies() {
        for (SoftReference<byte[]> reference : DROPPABLE) {
            reference.clear();
        }
        DROPPABLE.clear();
    }

    /** For one array. */
    static void require(String where, long bytes) {
        if (bytes > MAX_ARRAY) {
            throw new BadInputException(where, "is larger than the limit of " + (MAX_ARRAY >> 20) + " MB");
        }
        requireRoom(where, bytes);
    }

    static void requireRoom(String where, long bytes) {
        Runtime runtime = Runtime.getRuntime();
        long half = runtime.maxMemory() / 2;
        if (bytes <= half && bytes > room(runtime)) {
            dropCopies();
            runtime.gc(); // What counts as used may be garbage, such as the build before this one.
        }
        if (bytes > half || bytes > room(runtime)) {
            throw new BadInputException(
                    where,
                    "needs " + (bytes >> 20) + " MB of memory, too much for Java's heap of "
                            + (runtime.maxMemory() >> 20) + " MB; raise it with -Xmx");
        }
    }

    /** Leaves a quarter of the heap to everything else. */
    private static long room(Runtime runtime) {
        return runtime.maxMemory() / 4 * 3 - (runtime.totalMemory() - runtime.freeMemory());
    }
}
