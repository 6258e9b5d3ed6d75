package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.Cursor;
import java.util.Arrays;

/**
 * Decodes Zstandard (RFC 8878), without dictionaries. The decoders for Java 17 use native code or {@code Unsafe}, and
 * later versions of Java warn of both.
 */
final class ZstdFrames {
    /** The most history that a frame may need, which is what the highest compression level uses. */
    static final int MAX_WINDOW = 128 << 20;

    static final int MAX_BLOCK = 128 << 10;

    private static final int MAGIC = 0xfd2f_b528;
    private static final int SKIPPABLE_MAGIC = 0x184d_2a50;
    private static final int SINGLE_SEGMENT = 0x20;
    private static final int HAS_CHECKSUM = 4;
    private static final int DICTIONARY_OR_RESERVED = 0xb;

    private final String name;
    private final Cursor input;
    private final Decompressed output;
    private byte[] history = new byte[0];

    ZstdFrames(String name, Cursor input, Decompressed output) {
        this.name = name;
        this.input = input;
        this.output = output;
    }

    void decode() {
        while (input.remaining() > 0) {
            int magic = input.s32();
            if (magic == MAGIC) {
                decodeFrame();
            } else if ((magic & ~0xf) == SKIPPABLE_MAGIC) {
                input.skip(input.u32());
            } else {
                throw damaged(input, "frame");
            }
        }
    }

    static BadInputException damaged(Cursor input, String part) {
        return input.error("damaged: cannot be decompressed: a zstd " + part + " is not valid");
    }

    private void decodeFrame() {
        int flags = input.u8();
        if ((flags & DICTIONARY_OR_RESERVED) != 0) {
            throw damaged(input, "frame");
        }
        int window = readWindow(flags);
        ZstdSequences sequences = new ZstdSequences(input);
        int end = 0;
        for (boolean last = false; !last; ) {
            if (end > history.length - MAX_BLOCK) {
                end = makeRoom(end, window);
            }
            int header = (int) input.unsigned(3);
            last = (header & 1) != 0;
            int start = end;
            end = decodeBlock(header >> 1 & 3, header >> 3, sequences, start);
            output.write(history, start, end - start);
        }
        input.skip(flags & HAS_CHECKSUM);
    }

    private int readWindow(int flags) {
        int sizeBytes = 1 << (flags >> 6);
        long window;
        if ((flags & SINGLE_SEGMENT) != 0) {
            window = input.unsigned(sizeBytes) + (sizeBytes == 2 ? 256 : 0);
        } else {
            int code = input.u8();
            window = (8L + (code & 7)) << (7 + (code >> 3));
            input.skip(sizeBytes == 1 ? 0 : sizeBytes);
        }
        window = Math.min(window, output.missing());
        if (window < 0 || window > MAX_WINDOW) {
            throw input.error("its zstd window is larger than the limit of " + (MAX_WINDOW >> 20) + " MB");
        }
        return (int) window;
    }

    /** Keeps one window of the history, with room for more, and returns its new end. */
    private int makeRoom(int end, int window) {
        int kept = Math.min(end, window);
        byte[] old = history;
        int wanted = kept + kept / 2 + MAX_BLOCK;
        if (wanted > old.length) {
            Memory.require(name, wanted);
            history = new byte[wanted];
        }
        System.arraycopy(old, end - kept, history, 0, kept);
        return kept;
    }

    private int decodeBlock(int type, int size, ZstdSequences sequences, int start) {
        if (size > MAX_BLOCK) {
            throw damaged(input, "block");
        }
        switch (type) {
            case 0 -> System.arraycopy(input.bytes(size), 0, history, start, size);
            case 1 -> Arrays.fill(history, start, start + size, (byte) input.u8());
            case 2 -> {
                return sequences.decodeBlock(input.position() + size, history, start);
            }
            default -> throw damaged(input, "block");
        }
        return start + size;
    }
}
