package dev.sledlens.attach;

import java.util.regex.Pattern;

/** Writes words for a POSIX shell. */
public final class ShellWords {
    private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_./-]+");
    private static final Pattern PRINTABLE = Pattern.compile("[^\\p{C}\\p{Zl}\\p{Zp}]+");

    private ShellWords() {}

    public static String quote(String word) {
        return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    /** Whether a word can be shown on one line, and pasted into a terminal without steering it. */
    static boolean isPrintable(String word) {
        return PRINTABLE.matcher(word).matches();
    }
}
