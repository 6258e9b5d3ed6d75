package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads the first part of each compressed block of a frame: the bytes that are no copies (RFC 8878, 3.1.1.3.1). */
final class ZstdLiterals {
    private static final int RAW = 0;
    private static final int REPEATED = 1;
    private static final int WITH_TABLE = 2;

    private final Cursor input;
    private @Nullable ZstdHuffmanTable table;

    ZstdLiterals(Cursor input) {
        this.input = input;
    }

    byte[] read() {
        int first = input.u8();
        int type = first & 3;
        int format = first >> 2 & 3;
        if (type != RAW && type != REPEATED) {
            int sizeBits = format < 2 ? 10 : 6 + 4 * format;
            long sizes = first >> 4 | input.unsigned(sizeBits / 4) << 4;
            long end = input.position() + (sizes >> sizeBits);
            if (type == WITH_TABLE) {
                table = new ZstdHuffmanTable(input);
            }
            return decode(checked(sizes & ((1 << sizeBits) - 1)), format == 0 ? 1 : 4, end);
        }
        int size = checked(format % 2 == 0 ? first >> 3 : first >> 4 | input.unsigned(format == 1 ? 1 : 2) << 4);
        if (type == RAW) {
            return input.bytes(size);
        }
        byte[] literals = new byte[size];
        Arrays.fill(literals, (byte) input.u8());
        return literals;
    }

    private byte[] decode(int size, int streams, long end) {
        int share = (size + streams - 1) / streams;
        if (table == null || share * (streams - 1) > size) {
            throw ZstdFrames.damaged(input, "block");
        }
        int[] streamSizes = new int[streams - 1];
        for (int i = 0; i < streamSizes.length; i++) {
            streamSizes[i] = input.u16();
        }
        byte[] literals = new byte[size];
        for (int i = 0; i < streamSizes.length; i++) {
            table.decode(input, input.position() + streamSizes[i], literals, i * share, (i + 1) * share);
        }
        table.decode(input, end, literals, (streams - 1) * share, size);
        return literals;
    }

    private int checked(long size) {
        if (size > ZstdFrames.MAX_BLOCK) {
            throw ZstdFrames.damaged(input, "block");
        }
        return (int) size;
    }
}
