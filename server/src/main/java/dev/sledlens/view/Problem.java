package dev.sledlens.view;

/** Something that the user may need to know: one line that names the file, the cause and what to do. */
public record Problem(Level level, String text) {
    /** How loudly it is said. */
    public enum Level {
        /** A file could not be loaded. */
        FAILURE("error"),
        /** Worth a pop-up. */
        WARNING("warning"),
        /** For the status alone. */
        NOTE("note");

        private final String label;

        Level(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public static Problem failure(String text) {
        return new Problem(Level.FAILURE, text);
    }

    public static Problem warning(String text) {
        return new Problem(Level.WARNING, text);
    }

    public static Problem note(String text) {
        return new Problem(Level.NOTE, text);
    }
}
