package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import java.util.Arrays;

/** The states of a finite state entropy decoder (RFC 8878, 4.1.1). */
final class ZstdFseTable {
    private static final int RARE = -1;

    private final int accuracy;
    // From the lowest byte: the symbol, how many bits lead to the next state, and what they are added to.
    private final int[] states;

    /** The counts say how many of the 2^accuracy states each symbol has. */
    ZstdFseTable(int accuracy, int[] counts) {
        int size = 1 << accuracy;
        this.accuracy = accuracy;
        this.states = new int[size];
        int[] next = new int[counts.length];
        int common = size;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            next[symbol] = Math.abs(counts[symbol]);
            if (counts[symbol] == RARE) {
                states[--common] = symbol;
            }
        }
        int position = 0;
        for (int symbol = 0; symbol < counts.length; symbol++) {
            for (int i = 0; i < counts[symbol]; i++) {
                states[position] = symbol;
                do {
                    position = (position + (size >> 1) + (size >> 3) + 3) & (size - 1);
                } while (position >= common);
            }
        }
        for (int state = 0; state < size; state++) {
            int rank = next[states[state]]++;
            int bits = accuracy - ZstdBits.highestBit(rank);
            states[state] |= bits << 8 | ((rank << bits) - size) << 16;
        }
    }

    /** The table that always gives one symbol. */
    static ZstdFseTable of(int symbol) {
        int[] counts = new int[symbol + 1];
        counts[symbol] = 1;
        return new ZstdFseTable(0, counts);
    }

    static ZstdFseTable read(Cursor input, int maxAccuracy, int symbolLimit) {
        ForwardBits bits = new ForwardBits(input);
        int accuracy = 5 + bits.read(4);
        int[] counts = new int[symbolLimit];
        int symbol = 0;
        for (int left = 1 << accuracy; left > 0; ) {
            if (symbol >= symbolLimit || accuracy > maxAccuracy) {
                throw ZstdFrames.damaged(input, "table");
            }
            int count = bits.readUpTo(left + 1) - 1;
            counts[symbol++] = count;
            left -= Math.abs(count);
            for (int zeros = 3; count == 0 && zeros == 3 && symbol < symbolLimit; symbol += zeros) {
                zeros = bits.read(2);
            }
        }
        return new ZstdFseTable(accuracy, Arrays.copyOf(counts, symbol));
    }

    int firstState(ZstdBits bits) {
        return bits.read(accuracy);
    }

    int symbol(int state) {
        return states[state] & 0xff;
    }

    int nextState(int state, ZstdBits bits) {
        int entry = states[state];
        return (entry >>> 16) + bits.read(entry >> 8 & 0xff);
    }

    private static final class ForwardBits {
        private final Cursor input;
        private int held;
        private int heldCount;

        ForwardBits(Cursor input) {
            this.input = input;
        }

        int read(int count) {
            for (; heldCount < count; heldCount += 8) {
                held |= input.u8() << heldCount;
            }
            int value = held & ((1 << count) - 1);
            held >>>= count;
            heldCount -= count;
            return value;
        }

        /** The codes that no value up to the maximum needs make the small values one bit shorter. */
        int readUpTo(int maximum) {
            int shortWidth = ZstdBits.highestBit(maximum);
            int shortValues = (2 << shortWidth) - 1 - maximum;
            int value = read(shortWidth);
            return value < shortValues || read(1) == 0 ? value : value + (1 << shortWidth) - shortValues;
        }
    }
}
