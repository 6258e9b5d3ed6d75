package dev.sledlens.view;

import java.nio.file.Path;

/** Where a jump leads. What is no longer in its file leads to the top of that file, and never to its old line. */
public record Location(Path file, int line, Presence presence) {
    /** Whether the function or probe is still in the file. */
    public enum Presence {
        PRESENT,
        /** The compiled text had it, and the present one does not. */
        GONE,
        /** The compiled text was never seen, and nothing in the present one is clearly it. */
        PROBABLY_GONE
    }

    public Location(Path file, int line) {
        this(file, line, Presence.PRESENT);
    }

    public boolean isPresent() {
        return presence == Presence.PRESENT;
    }
}
