package dev.sledlens.demangle;

/** A position in a symbol. Past the end it reads 0, which no rule of a mangling accepts. */
final class SymbolReader {
    private static final int MAX_LENGTH = 256 << 10;

    final Budget budget = new Budget();
    byte[] bytes = {};
    int position;

    void reset(byte[] symbol) {
        Undecodable.unless(symbol.length <= MAX_LENGTH);
        bytes = symbol;
        position = 0;
        budget.reset(symbol.length);
    }

    static boolean isDigit(int letter) {
        return letter >= '0' && letter <= '9';
    }

    static boolean isLower(int letter) {
        return letter >= 'a' && letter <= 'z';
    }

    static boolean isUpper(int letter) {
        return letter >= 'A' && letter <= 'Z';
    }

    static boolean isHex(int letter) {
        return isDigit(letter) || (letter >= 'a' && letter <= 'f');
    }

    boolean atEnd() {
        return position >= bytes.length;
    }

    boolean atDigit() {
        return isDigit(peek());
    }

    int peek() {
        return position < bytes.length ? bytes[position] : 0;
    }

    int peek(int ahead) {
        return position + ahead < bytes.length ? bytes[position + ahead] : 0;
    }

    int next() {
        Undecodable.unless(position < bytes.length);
        return bytes[position++];
    }

    boolean at(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (peek(i) != text.charAt(i)) {
                return false;
            }
        }
        return true;
    }

    boolean take(char letter) {
        if (peek() != letter) {
            return false;
        }
        position++;
        return true;
    }

    boolean take(String text) {
        if (!at(text)) {
            return false;
        }
        position += text.length();
        return true;
    }

    void expect(char letter) {
        Undecodable.unless(take(letter));
    }

    /** Says whether there were any. */
    boolean skipDigits() {
        int start = position;
        while (atDigit()) {
            position++;
        }
        return position > start;
    }

    /** A length or an index, so never more than a symbol is long. */
    int decimal() {
        Undecodable.unless(atDigit());
        int value = 0;
        for (int digit = peek(); isDigit(digit); digit = peek()) {
            value = value * 10 + digit - '0';
            Undecodable.unless(value <= MAX_LENGTH);
            position++;
        }
        return value;
    }

    /** Returns where the skipped bytes start. */
    int skip(int length) {
        Undecodable.unless(length <= bytes.length - position);
        position += length;
        return position - length;
    }
}
