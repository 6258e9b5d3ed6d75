package dev.sledlens.xray;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Quotes a string exactly as LLVM's YAML writer does. */
final class YamlScalar {
    private static final byte PLAIN = 0;
    private static final byte SINGLE_QUOTES = 1;
    private static final byte DOUBLE_QUOTES = 2;
    private static final byte APOSTROPHE = 4;
    private static final byte[] NEEDS = needsByByte();

    /** Characters with an escape of their own, and its letter. */
    private static final String ESCAPED = "\\\"\0\007\b\t\n\013\f\r\033\u0085\u00a0\u2028\u2029";

    private static final String ESCAPE_LETTERS = "\\\"0abtnvfreN_LP";

    private static final int SOFT_HYPHEN = 0xad;

    /** What YAML 1.2 would take for null, a boolean or a number. */
    private static final Pattern TYPED = Pattern.compile("null|Null|NULL|true|True|TRUE|false|False|FALSE"
            + "|\\.(nan|NaN|NAN|inf|Inf|INF)|0o[0-7]+|0x\\p{XDigit}+|(\\.\\d+|\\d+(\\.\\d*)?)([eE]-?\\d+)?");

    private YamlScalar() {}

    static byte[] quote(byte[] text) {
        int needs = PLAIN;
        for (byte b : text) {
            needs |= NEEDS[b & 0xff];
        }
        if ((needs & DOUBLE_QUOTES) != 0) {
            return doubleQuoted(text);
        }
        if (needs == PLAIN && canStandBare(text)) {
            return text;
        }
        byte[] inner = (needs & APOSTROPHE) == 0
                ? text
                : new String(text, ISO_8859_1).replace("'", "''").getBytes(ISO_8859_1);
        byte[] quoted = new byte[inner.length + 2];
        quoted[0] = '\'';
        System.arraycopy(inner, 0, quoted, 1, inner.length);
        quoted[quoted.length - 1] = '\'';
        return quoted;
    }

    private static boolean canStandBare(byte[] text) {
        if (text.length == 0 || " \t-,".indexOf(text[0]) >= 0 || " \t".indexOf(text[text.length - 1]) >= 0) {
            return false;
        }
        return text[0] == '_' || !TYPED.matcher(new String(text, ISO_8859_1)).matches();
    }

    private static byte[] doubleQuoted(byte[] text) {
        CharBuffer decoded = CharBuffer.allocate(text.length);
        boolean malformed =
                UTF_8.newDecoder().decode(ByteBuffer.wrap(text), decoded, true).isError();
        StringBuilder quoted = new StringBuilder("\"");
        decoded.flip().codePoints().forEach(character -> quoted.append(escape(character)));
        // LLVM ends the string at the first byte that is not UTF-8.
        return quoted.append(malformed ? "\ufffd\"" : "\"").toString().getBytes(UTF_8);
    }

    private static String escape(int character) {
        int named = ESCAPED.indexOf(character);
        if (named >= 0) {
            return "\\" + ESCAPE_LETTERS.charAt(named);
        }
        if (isPrintable(character)) {
            return Character.toString(character);
        }
        String form = character <= 0xff ? "\\x%02X" : character <= 0xffff ? "\\u%04X" : "\\U%08X";
        return String.format(Locale.ROOT, form, character);
    }

    private static boolean isPrintable(int character) {
        return switch (Character.getType(character)) {
            case Character.CONTROL -> character == 0x7f;
            case Character.FORMAT -> character == SOFT_HYPHEN;
            case Character.PRIVATE_USE, Character.UNASSIGNED -> false;
            default -> true;
        };
    }

    private static byte[] needsByByte() {
        byte[] needs = new byte[256];
        for (int b = 0; b < needs.length; b++) {
            if (b >= 0x7f || (b < ' ' && b != '\t')) {
                needs[b] = DOUBLE_QUOTES;
            } else if (!Character.isLetterOrDigit(b) && "_-^., \t".indexOf(b) < 0) {
                needs[b] = b == '\'' ? APOSTROPHE : SINGLE_QUOTES;
            }
        }
        return needs;
    }
}
