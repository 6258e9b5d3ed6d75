package dev.sledlens.source;

/** Splits C, C++, Objective-C or Rust into tokens. It accepts any text, since code may be half typed. */
final class Lexer {
    private static final int MAX_RAW_DELIMITER = 16;

    private final Tokens tokens;
    private final boolean rust;
    private final String text;
    /** Ends in two NULs, so that looking ahead needs no check. */
    private final char[] chars;

    private final int length;
    private int position;
    private int lineStart;
    private int flags = Tokens.AFTER_LINE_END;
    private boolean lineIsEmpty = true;
    private int directive = Tokens.NONE;
    private int flagsBeforeDirective;
    private boolean skipping;

    Lexer(Tokens tokens, boolean rust) {
        this.tokens = tokens;
        this.rust = rust;
        text = tokens.source.text();
        length = text.length();
        chars = new char[length + 2];
        text.getChars(0, length, chars, 0);
    }

    /** Returns whether the text ends with a line end that is neither escaped nor part of a comment or literal. */
    boolean run() {
        while (position < length) {
            step();
        }
        boolean endsWithLineEnd = lineStart == length;
        endLine();
        return endsWithLineEnd;
    }

    private void step() {
        while (chars[position] == ' ') {
            position++;
        }
        char c = chars[position];
        if (c == '\n' || c == '\r') {
            position = afterLineEnd(position);
            lineStart = position;
            endLine();
        } else if (c <= ' ' || (c > 127 && Character.isSpaceChar(c))) {
            position++;
        } else if (c == '\\' && isLineEnd(position + 1)) {
            position = afterLineEnd(position + 1);
        } else {
            lineIsEmpty = false;
            if (c == '/' && chars[position + 1] == '/') {
                skipLineComment();
            } else if (c == '/' && chars[position + 1] == '*') {
                skipBlockComment();
            } else {
                token(c);
            }
        }
    }

    private void endLine() {
        if (directive != Tokens.NONE) {
            skipping = tokens.directives.read(tokens, directive);
            tokens.dropFrom(directive);
            directive = Tokens.NONE;
            flags = flagsBeforeDirective | Tokens.AFTER_DIRECTIVE;
        }
        flags |= lineIsEmpty ? Tokens.AFTER_LINE_END | Tokens.AFTER_EMPTY_LINE : Tokens.AFTER_LINE_END;
        lineIsEmpty = true;
    }

    private void token(char c) {
        if (c == '#' && !rust && (flags & Tokens.AFTER_LINE_END) != 0) {
            directive = tokens.count();
            flagsBeforeDirective = flags;
        } else if (rust && c == 'r' && chars[position + 1] == '#' && isWordPart(chars[position + 2])) {
            position += 2;
        }
        int start = position;
        char kind = scan(c);
        position = Math.min(position, length);
        if (!skipping || directive != Tokens.NONE) {
            tokens.add(kind, start, position, flags);
        }
        flags = 0;
    }

    private char scan(char c) {
        int start = position++;
        if (c >= '0' && c <= '9') {
            while (isWordPart(chars[position]) || (!rust && isDigitSeparator())) {
                position++;
            }
            return Tokens.LITERAL;
        }
        if (isWordPart(c)) {
            skipWord();
            return (chars[position] == '"' || chars[position] == '#') && skipRawString(text.substring(start, position))
                    ? Tokens.LITERAL
                    : Tokens.WORD;
        }
        if (c == '\'' && rust && isLifetime()) {
            skipWord();
            return Tokens.LITERAL;
        }
        if (c == '"' || c == '\'') {
            skipQuoted(c);
            return Tokens.LITERAL;
        }
        if ((c == ':' && chars[position] == ':') || (c == '-' && chars[position] == '>')) {
            position++;
            return c == ':' ? Tokens.SCOPE : Tokens.ARROW;
        }
        return c;
    }

    private void skipWord() {
        while (isWordPart(chars[position])) {
            position++;
        }
    }

    private boolean isDigitSeparator() {
        return chars[position] == '\'' && isWordPart(chars[position + 1]);
    }

    private boolean isLifetime() {
        return isWordPart(chars[position])
                && chars[position + Character.charCount(Character.codePointAt(chars, position))] != '\'';
    }

    /** Only Rust's strings span lines. Any other unclosed quote ends with its line. */
    private void skipQuoted(char quote) {
        while (position < length && ((rust && quote == '"') || !isLineEnd(position))) {
            char c = chars[position++];
            if (c == quote) {
                return;
            }
            if (c == '\\') {
                position = afterLineEnd(position);
            }
        }
    }

    private boolean skipRawString(String prefix) {
        int open = position;
        String closer;
        if (rust) {
            while (chars[open] == '#') {
                open++;
            }
            if (chars[open] != '"' || !(prefix.equals("r") || prefix.equals("br") || prefix.equals("cr"))) {
                return false;
            }
            closer = "\"" + text.substring(position, open);
        } else {
            while (open < length && open - position <= MAX_RAW_DELIMITER && chars[open] > ' ' && chars[open] != '(') {
                open++;
            }
            if (chars[position] != '"' || chars[open] != '(' || !Keywords.RAW_STRING_PREFIXES.contains(prefix)) {
                return false;
            }
            closer = ")" + text.substring(position + 1, open) + "\"";
        }
        int close = text.indexOf(closer, open + 1);
        position = close < 0 ? length : close + closer.length();
        return true;
    }

    private void skipLineComment() {
        while (position < length && chars[position] != '\n' && chars[position] != '\r') {
            boolean continued = chars[position] == '\\' && !rust && isLineEnd(position + 1);
            position = continued ? afterLineEnd(position + 1) : position + 1;
        }
    }

    private void skipBlockComment() {
        position += 2;
        for (int depth = 1; depth > 0 && position < length; position++) {
            if (chars[position] == '*' && chars[position + 1] == '/') {
                depth--;
                position++;
            } else if (rust && chars[position] == '/' && chars[position + 1] == '*') {
                depth++;
                position++;
            }
        }
    }

    private boolean isLineEnd(int at) {
        return chars[at] == '\n' || chars[at] == '\r';
    }

    private int afterLineEnd(int at) {
        return chars[at] == '\r' && chars[at + 1] == '\n' ? at + 2 : at + 1;
    }

    private static boolean isWordPart(char c) {
        return (c >= 'a' && c <= 'z')
                || (c >= 'A' && c <= 'Z')
                || c == '_'
                || (c >= '0' && c <= '9')
                || c == '$'
                || (c > 127 && !Character.isSpaceChar(c));
    }
}
