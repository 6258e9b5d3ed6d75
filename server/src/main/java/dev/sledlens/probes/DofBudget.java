package dev.sledlens.probes;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;

/**
 * Bounds the work on a DOF section by its size. Its tables refer to each other by offset, so a few bytes could
 * otherwise be decoded without end.
 */
final class DofBudget {
    /** How often the bytes of a section may be decoded, on average. Toolchains' files need less than 2. */
    static final int MAX_REREADS = 4;

    private final ByteSource section;
    private long left;

    DofBudget(ByteSource section) {
        this.section = section;
        this.left = MAX_REREADS * section.size();
    }

    void spend(long offset, long bytes) {
        left -= bytes;
        if (left < 0) {
            throw new BadInputException(section.name(), offset, "damaged: the DOF's tables overlap each other");
        }
    }
}
