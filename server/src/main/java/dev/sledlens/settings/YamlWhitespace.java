package dev.sledlens.settings;

/**
 * Turns the blanks that look like spaces into spaces, one for one, so that positions hold. SnakeYAML refuses tabs
 * between tokens, which YAML allows, and text copied from a web page is indented with no-break spaces. Such files
 * have always opened, and SnakeYAML has no option for either.
 */
final class YamlWhitespace {
    private static final char NO_BREAK_SPACE = '\u00a0';

    private YamlWhitespace() {}

    /** A tab that indents a value stays, and is refused: nobody can say how deep it is. */
    static String toSpaces(String text) {
        char[] chars = text.toCharArray();
        for (int start = 0, end; start < chars.length; start = end + 1) {
            end = start;
            while (end < chars.length && (chars[end] == ' ' || chars[end] == '\t' || chars[end] == NO_BREAK_SPACE)) {
                end++;
            }
            char before = start == 0 ? '\n' : chars[start - 1];
            boolean trailing = end == chars.length || isAny(chars[end], "#\r\n");
            boolean indents = !trailing && isAny(before, "\r\n");
            boolean withinName = !trailing && !isAny(before, ":-,\r\n");
            for (int i = start; i < end; i++) {
                chars[i] = (chars[i] == '\t' ? indents : withinName) ? chars[i] : ' ';
            }
        }
        return new String(chars);
    }

    private static boolean isAny(char c, String set) {
        return set.indexOf(c) >= 0;
    }
}
