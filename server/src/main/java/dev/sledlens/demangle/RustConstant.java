package dev.sledlens.demangle;

/** Decodes the value of a const generic argument in a Rust v0 symbol. */
final class RustConstant {
    private static final String INTEGER_TYPES = "ahstlmxynoij";
    private static final String ESCAPED = "\t\r\n\\'";
    private static final String ESCAPES = "trn\\'";

    private RustConstant() {}

    static void decode(SymbolReader in, NameBuffer out) {
        int type = in.next();
        if (type == 'p') {
            out.append('_');
        } else if (type == 'b') {
            String digits = hexDigits(in);
            Undecodable.unless(digits.equals("0") || digits.equals("1"));
            out.append(digits.equals("1") ? "true" : "false");
        } else if (type == 'c') {
            character(hexDigits(in), out);
        } else {
            Undecodable.unless(INTEGER_TYPES.indexOf(type) >= 0);
            out.append(in.take('n') ? "-" : "");
            String digits = hexDigits(in);
            out.append(
                    digits.length() <= 16
                            ? Long.toUnsignedString(Long.parseUnsignedLong(digits, 16))
                            : "0x".concat(digits));
        }
    }

    private static void character(String digits, NameBuffer out) {
        Undecodable.unless(digits.length() <= 6);
        int codePoint = Integer.parseInt(digits, 16);
        int escape = ESCAPED.indexOf(codePoint);
        out.append('\'');
        if (escape >= 0) {
            out.append('\\', ESCAPES.charAt(escape));
        } else if (codePoint >= ' ' && codePoint <= '~') {
            out.append((char) codePoint);
        } else {
            out.append("\\u{" + digits + "}");
        }
        out.append('\'');
    }

    private static String hexDigits(SymbolReader in) {
        StringBuilder digits = new StringBuilder();
        while (SymbolReader.isHex(in.peek())) {
            digits.append((char) in.next());
        }
        in.expect('_');
        Undecodable.unless(digits.length() == 1 || (digits.length() > 1 && digits.charAt(0) != '0'));
        return digits.toString();
    }
}
