package dev.sledlens.model;

import org.jspecify.annotations.Nullable;

/** An ID as the runtime reports it: 8 bits of object, of which the executable is 0, and 24 of function. */
public record PackedId(int object, int function) {
    private static final int FUNCTION_BITS = 24;
    private static final long LARGEST = 0xffff_ffffL;

    public static PackedId of(int packed) {
        return new PackedId(packed >>> FUNCTION_BITS, packed & ((1 << FUNCTION_BITS) - 1));
    }

    /** Decimal or 0x hex, with or without "#". Null for any other text. */
    public static @Nullable PackedId parse(String text) {
        String number = text.strip().startsWith("#") ? text.strip().substring(1).strip() : text.strip();
        boolean hex = number.regionMatches(true, 0, "0x", 0, 2);
        try {
            long value = Long.parseLong(hex ? number.substring(2) : number, hex ? 16 : 10);
            // The runtime's IDs are signed, so those of objects from 128 up are printed negative.
            return value < Integer.MIN_VALUE || value > LARGEST ? null : of((int) value);
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }

    public int value() {
        return object << FUNCTION_BITS | function;
    }
}
