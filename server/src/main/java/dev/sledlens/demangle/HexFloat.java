package dev.sledlens.demangle;

/** Spells the bits of a floating-point literal as glibc's printf does for %a. A long double is x86's. */
final class HexFloat {
    private static final int EXTENDED_BIAS = 16383;

    private HexFloat() {}

    /** Reads the type's letter and the digits. */
    static String read(SymbolReader in) {
        return switch (in.next()) {
            case 'f' -> spell(Float.intBitsToFloat((int) bits(in, 8))) + "f";
            case 'd' -> spell(Double.longBitsToDouble(bits(in, 16)));
            default -> spellExtended((int) bits(in, 4), bits(in, 16)) + "L";
        };
    }

    private static long bits(SymbolReader in, int digits) {
        long bits = 0;
        for (int i = 0; i < digits; i++) {
            Undecodable.unless(SymbolReader.isHex(in.peek()));
            bits = bits << 4 | Character.digit(in.next(), 16);
        }
        return bits;
    }

    private static String spell(double value) {
        long bits = Double.doubleToRawLongBits(value);
        String sign = bits < 0 ? "-" : "";
        if (!Double.isFinite(value)) {
            return sign + (Double.isNaN(value) ? "nan" : "inf");
        }
        int exponent = Math.getExponent(value);
        int leadingDigit = exponent < Double.MIN_EXPONENT ? 0 : 1;
        return sign + spell(leadingDigit, bits << 12, Math.max(exponent, Double.MIN_EXPONENT));
    }

    private static String spellExtended(int signAndExponent, long mantissa) {
        String sign = signAndExponent >= 0x8000 ? "-" : "";
        int exponent = signAndExponent & 0x7fff;
        if (exponent == 0x7fff || (exponent != 0 && mantissa >= 0)) {
            return sign + (mantissa == Long.MIN_VALUE ? "inf" : "nan");
        }
        // The leading digit holds four bits of the mantissa, three more than the exponent counts on.
        return sign + spell((int) (mantissa >>> 60), mantissa << 4, Math.max(exponent, 1) - EXTENDED_BIAS - 3);
    }

    private static String spell(int leadingDigit, long fraction, int exponent) {
        if (leadingDigit == 0 && fraction == 0) {
            return "0x0p+0";
        }
        StringBuilder text = new StringBuilder("0x").append(Character.forDigit(leadingDigit, 16));
        text.append(fraction == 0 ? "" : ".");
        for (long rest = fraction; rest != 0; rest <<= 4) {
            text.append(Character.forDigit((int) (rest >>> 60), 16));
        }
        return text.append(exponent < 0 ? "p" : "p+").append(exponent).toString();
    }
}
