package dev.sledlens.demangle;

import dev.sledlens.demangle.Node.Kind;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Spells an array of char in a template argument as the string that it came from. */
final class StringLiteral {
    private static final String ESCAPED = "\007\b\f\n\r\t\013\"\\";
    private static final String ESCAPES = "abfnrtv\"\\";

    private StringLiteral() {}

    /** One character for each byte, or null unless every element is a number from 0 to 255. */
    static @Nullable String of(Node elements) {
        StringBuilder text = new StringBuilder("\"");
        boolean afterNumber = false;
        for (int i = 0; i < elements.size(); i++) {
            int value = byteValue(elements.child(i));
            if (value < 0) {
                return null;
            }
            if (afterNumber && Character.digit(value, 16) >= 0) {
                text.append("\"\"");
            }
            int escape = ESCAPED.indexOf(value);
            afterNumber = escape < 0 && (value < ' ' || value == 0x7f);
            if (escape >= 0) {
                text.append('\\').append(ESCAPES.charAt(escape));
            } else if (afterNumber) {
                text.append(value < 8 ? "\\" : "\\x")
                        .append(Integer.toHexString(value).toUpperCase(Locale.ROOT));
            } else {
                text.append((char) value);
            }
        }
        return text.append('"').toString();
    }

    private static int byteValue(Node element) {
        if (element.kind != Kind.INTEGER) {
            return -1;
        }
        Node digits = element.child(element.size() - 1);
        int value = digits.kind == Kind.TEXT && digits.to - digits.from <= 3 ? Integer.parseInt(digits.text()) : -1;
        return value <= 0xff ? value : -1;
    }
}
