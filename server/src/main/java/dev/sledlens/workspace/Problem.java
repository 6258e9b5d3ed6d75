package dev.sledlens.workspace;

/** Something that the user may need to know: one line that names the file, the cause and what to do. */
public record Problem(Level level, String text) {
    /** How loudly it is said. */
    public enum Level {
        /** A file could not be loaded. */
        FAILURE,
        /** Worth a pop-up. */
        WARNING,
        /** For the status alone. */
        NOTE
    }

    static Problem failure(String text) {
        return new Problem(Level.FAILURE, text);
    }

    static Problem warning(String text) {
        return new Problem(Level.WARNING, text);
    }

    static Problem note(String text) {
        return new Problem(Level.NOTE, text);
    }
}
