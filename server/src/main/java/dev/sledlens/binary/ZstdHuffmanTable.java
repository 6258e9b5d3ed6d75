package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import java.util.Arrays;

/** The prefix codes of a block's literals (RFC 8878, 4.2). */
final class ZstdHuffmanTable {
    private static final int MAX_BITS = 11;
    private static final int MAX_WEIGHTS = 255;

    private final int width;
    // By the next bits of a stream: the length of the code, and below it the literal.
    private final short[] codes;

    ZstdHuffmanTable(Cursor input) {
        int[] weights = new int[MAX_WEIGHTS + 1];
        int header = input.u8();
        int count = header < 128 ? readCompressed(input, header, weights) : readPlain(input, header - 127, weights);
        int total = 0;
        for (int i = 0; i < count; i++) {
            total += (1 << weights[i]) >> 1;
        }
        this.width = ZstdBits.highestBit(total) + 1;
        // The last weight is the one that completes a power of two.
        int rest = (1 << width) - total;
        if (total == 0 || width > MAX_BITS || Integer.bitCount(rest) != 1) {
            throw ZstdFrames.damaged(input, "table");
        }
        weights[count] = ZstdBits.highestBit(rest) + 1;
        this.codes = new short[1 << width];
        int next = 0;
        for (int weight = 1; weight <= width; weight++) {
            for (int literal = 0; literal <= count; literal++) {
                if (weights[literal] == weight) {
                    int end = next + (1 << (weight - 1));
                    Arrays.fill(codes, next, end, (short) ((width + 1 - weight) << 8 | literal));
                    next = end;
                }
            }
        }
    }

    private static int readPlain(Cursor input, int count, int[] weights) {
        for (int i = 0; i < count; i += 2) {
            int pair = input.u8();
            weights[i] = pair >> 4;
            weights[i + 1] = pair & 0xf;
        }
        return count;
    }

    /** Two decoders take turns until the bits run out. */
    private static int readCompressed(Cursor input, int size, int[] weights) {
        long end = input.position() + size;
        ZstdFseTable table = ZstdFseTable.read(input, 6, MAX_BITS + 1);
        ZstdBits bits = new ZstdBits(input, end);
        int[] states = {table.firstState(bits), table.firstState(bits)};
        for (int count = 0; count < MAX_WEIGHTS - 1; count++) {
            int turn = count & 1;
            weights[count] = table.symbol(states[turn]);
            states[turn] = table.nextState(states[turn], bits);
            if (bits.remaining() < 0) {
                weights[count + 1] = table.symbol(states[1 - turn]);
                return count + 2;
            }
        }
        throw ZstdFrames.damaged(input, "table");
    }

    /** Decodes the stream that reaches to a position of the input into a range of an array. */
    void decode(Cursor input, long end, byte[] literals, int from, int to) {
        ZstdBits bits = new ZstdBits(input, end);
        for (int i = from; i < to; i++) {
            int code = codes[bits.peek(width)];
            literals[i] = (byte) code;
            bits.skip(code >> 8);
        }
        if (bits.remaining() != 0) {
            throw ZstdFrames.damaged(input, "bit stream");
        }
    }
}
