package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/**
 * Reads a basic-mode log, in which each thread's records stand in order. A function record is: u16 type, u8 CPU, u8
 * kind, s32 function, u64 time, u32 thread, u32 process and 8 bytes of padding.
 */
final class BasicLog {
    private static final int RECORD_SIZE = 32;
    private static final int FUNCTION_RECORD = 0;
    private static final int ARGUMENT_RECORD = 1;
    private static final int FIRST_VERSION_WITH_PROCESS = 3;
    private static final int WORDS_PER_RECORD = RECORD_SIZE / Integer.BYTES;
    private static final int RECORDS_PER_READ = 1 << 11;

    private final ByteSource source;
    private final ByteOrder order;
    private final boolean hasProcess;
    private final Accountant accountant;
    private final Flaws flaws;

    BasicLog(ByteSource source, LogHeader header, Accountant accountant, Flaws flaws) {
        this.source = source;
        this.order = header.order();
        this.hasProcess = header.version() >= FIRST_VERSION_WITH_PROCESS;
        this.accountant = accountant;
        this.flaws = flaws;
    }

    /** Whole words are converted in bulk, which takes a fraction of the time of a cursor. */
    void read(Progress progress) {
        byte[] bytes = new byte[RECORDS_PER_READ * RECORD_SIZE];
        IntBuffer view = ByteBuffer.wrap(bytes).order(order).asIntBuffer();
        int[] words = new int[view.capacity()];
        long position = LogHeader.SIZE;
        while (source.size() - position >= RECORD_SIZE) {
            progress.report(position, source.size());
            int count = (int) Math.min((source.size() - position) / RECORD_SIZE, RECORDS_PER_READ);
            source.read(position, bytes, 0, count * RECORD_SIZE);
            view.get(0, words);
            for (int i = 0; i < count; i++, position += RECORD_SIZE) {
                readRecord(words, i * WORDS_PER_RECORD, position);
            }
        }
        if (position < source.size()) {
            flaws.cutShort(position);
        }
    }

    private void readRecord(int[] words, int at, long position) {
        boolean big = order == ByteOrder.BIG_ENDIAN;
        int type = big ? words[at] >>> 16 : words[at] & 0xffff;
        int kind = big ? words[at] & 0xff : words[at] >>> 24;
        int id = words[at + 1];
        long time = (long) words[at + (big ? 2 : 3)] << 32 | (words[at + (big ? 3 : 2)] & 0xffff_ffffL);
        if (type == FUNCTION_RECORD && Accountant.isValid(kind, id)) {
            accountant.switchTo(hasProcess ? words[at + 5] : 0, words[at + 4]);
            accountant.function(kind, id, time);
        } else if (type != ARGUMENT_RECORD) {
            flaws.damaged(position, "not a record of a basic-mode log");
        }
    }
}
