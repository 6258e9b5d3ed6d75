package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;

/** Hands out the made-up addresses of an object file, or of all members of an archive. */
final class AddressSpace {
    // Debug information takes small addresses for code that the linker dropped.
    private static final long START = 0x100_0000;
    private static final int ALIGNMENT = 16;

    private long next = START;

    long next() {
        return next;
    }

    /** Leaves a gap after the range, so that its end is no address of the next. */
    long allocate(String file, long size, int wordSize) {
        long limit = wordSize == 4 ? 0xffff_0000L : 1L << 60;
        if (size < 0 || size > limit - next) {
            throw new BadInputException(file, "its sections do not fit in the address space of its target");
        }
        long start = next;
        next += (size + ALIGNMENT) & -ALIGNMENT;
        return start;
    }
}
