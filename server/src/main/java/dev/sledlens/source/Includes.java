package dev.sledlens.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the #include lines of a text, whatever the conditions around them, without parsing it. */
public final class Includes {
    private static final Pattern INCLUDE =
            Pattern.compile("#[ \\t]*+(?:include|import)\\w*+[ \\t]*+[<\"]([^>\"\\r\\n]++)");

    private Includes() {}

    /** What stands between the quotes or the angle brackets. */
    public static List<String> namesIn(String text) {
        List<String> names = new ArrayList<>();
        Matcher include = INCLUDE.matcher(text);
        for (int hash = text.indexOf('#'); hash >= 0; hash = text.indexOf('#', hash + 1)) {
            if (startsLine(text, hash) && include.region(hash, text.length()).lookingAt()) {
                names.add(include.group(1));
            }
        }
        return names;
    }

    private static boolean startsLine(String text, int offset) {
        int before = offset - 1;
        while (before >= 0 && " \t\uFEFF".indexOf(text.charAt(before)) >= 0) {
            before--;
        }
        return before < 0 || text.charAt(before) == '\n' || text.charAt(before) == '\r';
    }
}
