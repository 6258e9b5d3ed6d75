package dev.sledlens.demangle;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;

/** The name being written, in UTF-8. */
final class NameBuffer {
    private static final int MAX_LENGTH = 4 << 20;

    private byte[] bytes = new byte[4096];
    private int length;

    int length() {
        return length;
    }

    void truncate(int newLength) {
        length = newLength;
    }

    boolean endsWith(char letter) {
        return length > 0 && bytes[length - 1] == letter;
    }

    void append(char ascii) {
        reserve(1);
        bytes[length++] = (byte) ascii;
    }

    void append(char first, char second) {
        reserve(2);
        bytes[length] = (byte) first;
        bytes[length + 1] = (byte) second;
        length += 2;
    }

    void append(String ascii) {
        for (int i = 0; i < ascii.length(); i++) {
            append(ascii.charAt(i));
        }
    }

    void append(byte[] source, int from, int to) {
        reserve(to - from);
        System.arraycopy(source, from, bytes, length, to - from);
        length += to - from;
    }

    void appendCodePoint(int codePoint) {
        Undecodable.unless(Character.isValidCodePoint(codePoint) && (codePoint < 0xd800 || codePoint > 0xdfff));
        byte[] encoded = Character.toString(codePoint).getBytes(UTF_8);
        append(encoded, 0, encoded.length);
    }

    /** Appends what a linker or an optimizer added to the symbol, such as ".cold", which must be all that is left. */
    void appendSuffix(SymbolReader in) {
        if (!in.atEnd()) {
            Undecodable.unless(in.peek() == '.');
            append(' ', '(');
            append(in.bytes, in.position, in.bytes.length);
            append(')');
        }
    }

    /** Appends a part of what is already written. */
    void repeat(int from, int to) {
        append(bytes, from, to);
    }

    byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }

    String text(int from, int to) {
        return new String(bytes, from, to - from, UTF_8);
    }

    private void reserve(int more) {
        if (more > bytes.length - length) {
            grow(length + more);
        }
    }

    private void grow(int needed) {
        Undecodable.unless(needed <= MAX_LENGTH);
        bytes = Arrays.copyOf(bytes, Math.min(MAX_LENGTH, 2 * needed));
    }
}
