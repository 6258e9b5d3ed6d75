package dev.sledlens.text;

import java.nio.file.Path;

/**
 * Something wrong with an input, in parts that a terminal and an editor each put in their own order.
 *
 * @param place a file, perhaps with a section, line or offset in it; empty for the whole workspace
 * @param cause may start with a verb, whose subject is then the place
 * @param cure empty where the code that met the fault knows none
 */
public record Fault(String place, String cause, String cure) {
    public static final String NO_SUCH_FILE = "no such file";
    private static final String BEFORE_CURE = "; ";

    public Fault(Path file, String cause, String cure) {
        this(file.toString(), cause, cure);
    }

    /** From a cause that may go on with a semicolon and its cure. */
    public static Fault at(String place, String causeAndCure) {
        String[] parts = causeAndCure.split(BEFORE_CURE, 2);
        return new Fault(place, parts[0], parts.length > 1 ? parts[1] : "");
    }

    /** From a line that may start with the name of a known file. */
    public static Fault ofLine(Path file, String line) {
        String start = file + ": ";
        return line.startsWith(start) ? at(file.toString(), line.substring(start.length())) : at("", line);
    }

    public boolean isMissingFile() {
        return cause.equals(NO_SUCH_FILE);
    }

    /** For a caller that knows what the input was for. A cure that the fault has already stays. */
    public Fault orCure(String other) {
        return cure.isEmpty() ? new Fault(place, cause, other) : this;
    }

    /** With a remark after the cure, such as what happens meanwhile. */
    public Fault and(String remark) {
        return new Fault(place, cause, cure.isEmpty() ? remark : cure + BEFORE_CURE + remark);
    }

    public String causeAndCure() {
        return cure.isEmpty() ? cause : cause + BEFORE_CURE + cure;
    }

    /** "FILE: cause; cure", as suits a terminal or a log. */
    public String text() {
        return place.isEmpty() ? causeAndCure() : place + ": " + causeAndCure();
    }
}
