package dev.sledlens.demangle;

/**
 * Decodes Rust's legacy mangling. It has the form of a C++ variable's name whose last part is a hash, and it spells
 * punctuation with escapes such as $LT$.
 */
final class RustLegacy {
    private static final String HASH_START = "17h";
    private static final int HASH_DIGITS = 16;
    private static final String[] ESCAPES = {"$SP$", "$BP$", "$RF$", "$LT$", "$GT$", "$LP$", "$RP$", "$C$"};
    private static final String ESCAPED = "@*&<>(),";

    private final SymbolReader in;
    private final NameBuffer out;
    private int lastPartFrom;
    private int lastPartTo;

    RustLegacy(SymbolReader in, NameBuffer out) {
        this.in = in;
        this.out = out;
    }

    /** Reads what follows "_Z", up to any suffix, if it is Rust's. Otherwise nothing is read or written. */
    boolean decode() {
        int start = in.position;
        int hash = findHash();
        in.position = start;
        if (hash < 0) {
            return false;
        }
        in.expect('N');
        while (in.position < hash) {
            out.append(in.position == start + 1 ? "" : "::");
            lastPartFrom = out.length();
            part(in.decimal());
        }
        lastPartTo = out.length();
        in.skip(HASH_START.length() + HASH_DIGITS + 1);
        return true;
    }

    /** Of the symbol just decoded. */
    String baseName() {
        String part = out.text(lastPartFrom, lastPartTo);
        if (part.startsWith("{{closure}}")) {
            return "{closure}";
        }
        // As in drop_in_place<T> and call_once{{vtable.shim}}.
        for (int i = 1; i < part.length(); i++) {
            if (part.charAt(i) == '<' || (part.charAt(i) == '{' && part.charAt(0) != '{')) {
                return part.substring(0, i);
            }
        }
        return part;
    }

    private int findHash() {
        if (in.take('N')) {
            while (in.atDigit()) {
                in.skip(in.decimal());
                if (atHash()) {
                    return in.position;
                }
            }
        }
        return -1;
    }

    private boolean atHash() {
        int end = HASH_START.length() + HASH_DIGITS;
        boolean hash = in.at(HASH_START) && in.peek(end) == 'E' && (in.peek(end + 1) == 0 || in.peek(end + 1) == '.');
        for (int i = HASH_START.length(); hash && i < end; i++) {
            hash = SymbolReader.isHex(in.peek(i));
        }
        return hash;
    }

    private void part(int length) {
        int end = in.position + length;
        // A part may not start with an escape, so an underscore is put before it.
        if (length > 1 && in.at("_$")) {
            in.next();
        }
        while (in.position < end) {
            if (in.take("..")) {
                out.append(':', ':');
            } else if (in.peek() != '$' || !escape(end)) {
                out.append((char) in.next());
            }
        }
    }

    private boolean escape(int end) {
        for (int i = 0; i < ESCAPES.length; i++) {
            if (in.position + ESCAPES[i].length() <= end && in.take(ESCAPES[i])) {
                out.append(ESCAPED.charAt(i));
                return true;
            }
        }
        int codePoint = 0;
        int length = 2;
        for (; length < 8 && SymbolReader.isHex(in.peek(length)); length++) {
            codePoint = codePoint * 16 + Character.digit(in.peek(length), 16);
        }
        if (in.peek(1) != 'u'
                || in.peek(length) != '$'
                || in.position + length >= end
                || Character.isISOControl(codePoint)) {
            return false;
        }
        out.appendCodePoint(codePoint);
        in.skip(length + 1);
        return true;
    }
}
