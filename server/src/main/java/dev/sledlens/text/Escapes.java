package dev.sledlens.text;

import java.nio.charset.StandardCharsets;

/** Keeps names and paths from a binary as text, wherever they are shown. */
public final class Escapes {
    private Escapes() {}

    /** On one line, with what would steer a terminal or reorder the text written as an escape. */
    public static String plain(String text) {
        if (isPrintableAscii(text)) {
            return text;
        }
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (isControl(c)) {
                safe.append("\\u").append(Integer.toHexString(0x10000 | c).substring(1));
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** For pop-ups, which VS Code searches for Markdown links and IntelliJ for HTML. */
    public static String message(String text) {
        return plain(text).replace("](", "] (").replace('<', '‹');
    }

    public static String clipped(String text, int length) {
        if (text.length() <= length) {
            return text;
        }
        return text.substring(0, Character.isHighSurrogate(text.charAt(length - 1)) ? length - 1 : length) + "…";
    }

    /** A Markdown code span, inside which nothing has a meaning. */
    public static String code(String text) {
        String line = plain(text);
        String fence = "`";
        while (line.contains(fence)) {
            fence += "`";
        }
        String padding = fence.length() > 1 || line.isEmpty() ? " " : "";
        return fence + padding + line + padding + fence;
    }

    /** Running text in Markdown that may hold foreign names: nothing in it begins a link, a tag or a code span. */
    public static String prose(String text) {
        return plain(text).replaceAll("[\\\\`*\\[\\]<>&~$]|(?<!\\p{Alnum})_|_(?!\\p{Alnum})", "\\\\$0");
    }

    /** A Markdown link whose text is a code span. Not every renderer reads a longer fence inside a link. */
    public static String link(String text, String uri) {
        return "[" + code(text.replace('`', 'ˋ')) + "]("
                + uri.replace("(", "%28").replace(")", "%29") + ")";
    }

    /** A table is split into cells before its code spans are read, so a bar would end the span early. */
    public static String codeInCell(String text) {
        return code(text.replace('|', '¦'));
    }

    /** A loop over bytes is several times as quick as one over a string, and a listing is hundreds of megabytes. */
    private static boolean isPrintableAscii(String text) {
        for (byte unit : text.getBytes(StandardCharsets.UTF_8)) {
            if (unit < ' ' || unit == 0x7f) {
                return false;
            }
        }
        return true;
    }

    private static boolean isControl(char c) {
        return c < ' ' || (c >= 0x7f && c <= 0x9f) || (c >= 0x2028 && c <= 0x202e) || (c >= 0x2066 && c <= 0x2069);
    }
}
