package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;

/**
 * A block of the 32-byte records of a basic-mode log. A function record is: u16 type, u8 CPU, u8 kind, s32 function,
 * u64 time, u32 thread, u32 process and padding. An argument record is: u16 type, padding, s32 function, u32 thread,
 * u32 process, u64 argument and padding. A record is addressed by the index of its first 64-bit word.
 */
final class BasicRecords {
    static final int RECORD_SIZE = 32;
    static final int WORDS_PER_RECORD = RECORD_SIZE / Long.BYTES;
    static final int FUNCTION_RECORD = 0;
    static final int ARGUMENT_RECORD = 1;

    private static final int FIRST_VERSION_WITH_PROCESS = 3;
    private static final int WINDOW = 1 << 16;

    private final long[] words;
    private final byte[] window;
    private final LongBuffer view;
    private final boolean bigEndian;
    private final long threadMask;
    private long start;
    private int end;

    BasicRecords(LogHeader header, int capacity) {
        words = new long[capacity * WORDS_PER_RECORD];
        window = new byte[Math.min(WINDOW, capacity * RECORD_SIZE)];
        view = ByteBuffer.wrap(window).order(header.order()).asLongBuffer();
        bigEndian = header.order() == ByteOrder.BIG_ENDIAN;
        threadMask = header.version() >= FIRST_VERSION_WITH_PROCESS ? -1 : 0xffff_ffffL;
    }

    /** Reads as many records as fit, up to an offset. Words are converted in bulk, several times as fast as by a cursor. */
    void load(ByteSource source, long from, long to) {
        start = from;
        end = (int) Math.min((to - from) / Long.BYTES, words.length);
        for (int at = 0; at < end; at += view.capacity()) {
            int count = Math.min(end - at, view.capacity());
            source.read(offsetOf(at), window, 0, count * Long.BYTES);
            view.get(0, words, at, count);
        }
        for (int at = 0; bigEndian && at < end; at += WORDS_PER_RECORD) {
            toLittleEndianLayout(at);
        }
    }

    /** The index after the last record. */
    int end() {
        return end;
    }

    long offsetOf(int at) {
        return start + (long) at * Long.BYTES;
    }

    /** A record's first word, which the next four methods take apart. */
    long head(int at) {
        return words[at];
    }

    static int type(long head) {
        return (int) head & 0xffff;
    }

    static int cpu(long head) {
        return (int) head >>> 16 & 0xff;
    }

    static int kind(long head) {
        return (int) head >>> 24;
    }

    static int id(long head) {
        return (int) (head >>> 32);
    }

    /** Whether it is a function record of one of the two plain kinds. */
    static boolean isEntryOrExit(long head) {
        return ((int) head & 0xfe00_ffff) == 0 && id(head) != 0;
    }

    /** Of a function record and the exit that follows it. */
    static boolean isExitOf(long head, long exitHead) {
        return id(head) == id(exitHead) && !FunctionRecord.isExit(kind(head));
    }

    long time(int at) {
        return words[at + 1];
    }

    /** The process in the high half, and the thread in the low. */
    long thread(int at) {
        return words[at + 2] & threadMask;
    }

    long argument(int at) {
        return words[at + 2];
    }

    private void toLittleEndianLayout(int at) {
        long first = words[at];
        words[at] = first << 32 | (first >>> 32 & 0xff) << 24 | (first >>> 40 & 0xff) << 16 | first >>> 48;
        if (type(words[at]) == FUNCTION_RECORD) {
            words[at + 2] = Long.rotateLeft(words[at + 2], 32);
        }
    }
}
