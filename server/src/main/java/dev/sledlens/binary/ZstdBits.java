package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A stream of bits that is read from its end (RFC 8878, 4.1). Before its start it reads as zeros. */
final class ZstdBits {
    private final ByteBuffer bytes;
    private int remaining;
    // 64 bits of the stream, and the position of the lowest.
    private long held;
    private int heldFrom = Integer.MAX_VALUE;

    /** Takes the input up to a position. */
    ZstdBits(Cursor input, long end) {
        int size = (int) (end - input.position());
        byte[] stream = input.bytes(Math.max(size, 0));
        if (size <= 0 || stream[size - 1] == 0) {
            throw ZstdFrames.damaged(input, "bit stream");
        }
        this.bytes = ByteBuffer.wrap(Arrays.copyOf(stream, size + Long.BYTES)).order(ByteOrder.LITTLE_ENDIAN);
        // The highest bit that is set marks the end.
        this.remaining = 8 * (size - 1) + highestBit(stream[size - 1] & 0xff);
    }

    static int highestBit(int value) {
        return 31 - Integer.numberOfLeadingZeros(value);
    }

    /** Negative once more was read than there is. */
    int remaining() {
        return remaining;
    }

    int peek(int count) {
        int low = remaining - count;
        if (low < heldFrom) {
            heldFrom = (remaining - 56) & -8;
            held = heldFrom >= 0 ? bytes.getLong(heldFrom >> 3) : bytes.getLong(0) << Math.min(-heldFrom, 63);
        }
        return (int) (held >>> (low - heldFrom)) & ((1 << count) - 1);
    }

    void skip(int count) {
        remaining -= count;
    }

    int read(int count) {
        int value = peek(count);
        remaining -= count;
        return value;
    }
}
