package dev.sledlens.text;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** The choices that an error message offers. */
public final class Choices {
    private static final int MAX_LISTED = 20;

    private Choices() {}

    /** On one line, with a count in place of all but the first few. */
    public static String listed(List<String> choices) {
        return String.join(", ", choices.subList(0, Math.min(choices.size(), MAX_LISTED)))
                + (choices.size() > MAX_LISTED ? " and " + (choices.size() - MAX_LISTED) + " more" : "");
    }

    /** The constant of this name, in any letter case. The exception's message lists them all. */
    public static <E extends Enum<E>> E named(String name, E[] constants) {
        for (E constant : constants) {
            if (constant.name().equalsIgnoreCase(name.strip())) {
                return constant;
            }
        }
        throw new IllegalArgumentException("'" + name + "' is none of " + listed(namesOf(constants)));
    }

    public static List<String> namesOf(Enum<?>[] constants) {
        return Arrays.stream(constants)
                .map(each -> each.name().toLowerCase(Locale.ROOT))
                .toList();
    }
}
