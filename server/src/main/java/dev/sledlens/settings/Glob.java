package dev.sledlens.settings;

import java.nio.file.InvalidPathException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Glob syntax. The JDK's matcher is a regular expression, which is slow to start and can backtrack for minutes. */
public final class Glob {
    static final String ANY_FOLDERS = "**";
    static final int MAX_ALTERNATIVES = 256;

    private Glob() {}

    /** The index of the first character with a meaning, or -1. A bracket or brace that never closes has none. */
    public static int firstWildcard(String text) {
        int lastBrace = text.lastIndexOf('}');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '*' || c == '?' || (c == '[' && setEnd(text, i) > 0) || (c == '{' && lastBrace > i)) {
                return i;
            }
        }
        return -1;
    }

    /** The glob without its braces: one text for each choice among them. */
    public static List<String> alternatives(String glob) {
        List<String> whole = new ArrayList<>();
        Deque<String> open = new ArrayDeque<>(List.of(glob));
        while (!open.isEmpty()) {
            String text = open.remove();
            int start = text.lastIndexOf('{', text.lastIndexOf('}'));
            if (start < 0) {
                whole.add(text);
                continue;
            }
            int end = text.indexOf('}', start);
            for (String choice : text.substring(start + 1, end).split(",", -1)) {
                open.add(text.substring(0, start) + choice + text.substring(end + 1));
            }
            if (whole.size() + open.size() > MAX_ALTERNATIVES) {
                throw new InvalidPathException(glob, "its braces give more than " + MAX_ALTERNATIVES + " choices");
            }
        }
        return whole;
    }

    /** One pattern for each level of a glob without braces. */
    static List<String> segments(String glob) {
        List<String> segments = new ArrayList<>();
        for (String segment : glob.split("/", -1)) {
            // As in Java's globs, **.so means **/*.so.
            if (segment.startsWith(ANY_FOLDERS) && !segment.equals(ANY_FOLDERS)) {
                segments.add(ANY_FOLDERS);
            }
            if (!segment.isEmpty() && !segment.equals(".")) {
                segments.add(segment);
            }
        }
        if (!segments.isEmpty() && segments.get(segments.size() - 1).equals(ANY_FOLDERS)) {
            segments.add("*");
        }
        return segments;
    }

    /** As in a shell, only a pattern that starts with a dot matches a hidden name. */
    static boolean matches(String segment, String name) {
        return (!name.startsWith(".") || segment.startsWith(".")) && matchesText(segment, name);
    }

    /** For a glob without braces, and a text in which neither a slash nor a dot means anything. */
    public static boolean matchesText(String glob, String text) {
        int at = 0;
        int next = 0;
        int afterStar = -1;
        int starEnd = 0;
        while (next < text.length()) {
            if (glob.startsWith("*", at)) {
                afterStar = ++at;
                starEnd = next;
                continue;
            }
            int character = text.codePointAt(next);
            at = at < glob.length() ? matchOne(glob, at, character) : -1;
            if (at >= 0) {
                next += Character.charCount(character);
            } else if (afterStar < 0) {
                return false;
            } else {
                at = afterStar;
                starEnd = text.offsetByCodePoints(starEnd, 1);
                next = starEnd;
            }
        }
        while (glob.startsWith("*", at)) {
            at++;
        }
        return at == glob.length();
    }

    /** The index after the element at {@code at} if it matches the character, or -1. */
    private static int matchOne(String glob, int at, int character) {
        int element = glob.codePointAt(at);
        int end = element == '[' ? setEnd(glob, at) : -1;
        if (end < 0) {
            return element == '?' || element == character ? at + Character.charCount(element) : -1;
        }
        boolean negated = isNegated(glob, at);
        boolean found = false;
        for (int i = at + (negated ? 2 : 1); i < end; ) {
            int low = glob.codePointAt(i);
            int high = low;
            i += Character.charCount(low);
            if (i + 1 < end && glob.charAt(i) == '-') {
                high = glob.codePointAt(i + 1);
                i += 1 + Character.charCount(high);
            }
            found |= low <= character && character <= high;
        }
        return found != negated ? end + 1 : -1;
    }

    /** The index of the bracket that closes a set, or -1. A set's first character may be that bracket. */
    private static int setEnd(String text, int open) {
        return text.indexOf(']', open + (isNegated(text, open) ? 3 : 2));
    }

    private static boolean isNegated(String text, int open) {
        return text.startsWith("!", open + 1) || text.startsWith("^", open + 1);
    }
}
