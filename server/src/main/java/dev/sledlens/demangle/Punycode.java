package dev.sledlens.demangle;

/** Decodes an identifier that is not ASCII: RFC 3492, with Rust's underscore for the hyphen. */
final class Punycode {
    private static final int BASE = 36;
    private static final int MIN_THRESHOLD = 1;
    private static final int MAX_THRESHOLD = 26;

    private Punycode() {}

    static void decode(byte[] text, int from, int to, NameBuffer out, Budget budget) {
        int position = to;
        while (position > from && text[position - 1] != '_') {
            position--;
        }
        int[] codePoints = new int[to - from];
        int count = 0;
        for (int i = from; i < position - 1; i++) {
            codePoints[count++] = text[i];
        }
        long codePoint = 128;
        long index = 0;
        int bias = 72;
        for (int damping = 700; position < to; damping = 2) {
            long delta = 0;
            long weight = 1;
            for (int k = BASE; ; k += BASE) {
                Undecodable.unless(position < to && weight <= Integer.MAX_VALUE);
                int digit = digit(text[position++]);
                delta += digit * weight;
                int threshold = Math.max(MIN_THRESHOLD, Math.min(MAX_THRESHOLD, k - bias));
                if (digit < threshold) {
                    break;
                }
                weight *= BASE - threshold;
            }
            count++;
            bias = nextBias(delta / damping, count);
            codePoint += (index + delta) / count;
            Undecodable.unless(codePoint <= Character.MAX_CODE_POINT);
            int place = (int) ((index + delta) % count);
            budget.spend(count - place);
            System.arraycopy(codePoints, place, codePoints, place + 1, count - 1 - place);
            codePoints[place] = (int) codePoint;
            index = place + 1L;
        }
        for (int i = 0; i < count; i++) {
            out.appendCodePoint(codePoints[i]);
        }
    }

    private static int digit(int letter) {
        Undecodable.unless(SymbolReader.isLower(letter) || SymbolReader.isDigit(letter));
        return SymbolReader.isLower(letter) ? letter - 'a' : letter - '0' + 26;
    }

    private static int nextBias(long dampedDelta, int count) {
        long delta = dampedDelta + dampedDelta / count;
        int bias = 0;
        for (; delta > (BASE - MIN_THRESHOLD) * MAX_THRESHOLD / 2; bias += BASE) {
            delta /= BASE - MIN_THRESHOLD;
        }
        return bias + (int) (BASE * delta / (delta + 38));
    }
}
