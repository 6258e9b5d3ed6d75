package dev.sledlens.view;

import dev.sledlens.text.Fault;

/** Something that the user may need to know. */
public record Problem(Level level, Fault fault) {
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

    /** One line with the file, the cause and the cure. */
    public String text() {
        return fault.text();
    }

    public static Problem failure(Fault fault) {
        return new Problem(Level.FAILURE, fault);
    }

    public static Problem warning(Fault fault) {
        return new Problem(Level.WARNING, fault);
    }

    public static Problem note(Fault fault) {
        return new Problem(Level.NOTE, fault);
    }
}
