package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSink;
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
    private static final int RECORDS_PER_BLOCK = 1 << 16;

    private final byte[] window = new byte[1 << 16];
    private final ByteSource source;
    private final ByteOrder order;
    private final boolean hasProcess;
    private final CallSink sink;
    private final LogWarnings warnings;

    BasicLog(ByteSource source, LogHeader header, CallSink sink, LogWarnings warnings) {
        this.source = source;
        this.order = header.order();
        this.hasProcess = header.version() >= FIRST_VERSION_WITH_PROCESS;
        this.sink = sink;
        this.warnings = warnings;
    }

    /** One core reads the next block while another accounts for this one. */
    void read(Progress progress) {
        long records = (source.size() - LogHeader.SIZE) / RECORD_SIZE;
        int blockRecords = (int) Math.min(records, RECORDS_PER_BLOCK);
        int[][] blocks = new int[2][blockRecords * WORDS_PER_RECORD];
        long end = LogHeader.SIZE + records * RECORD_SIZE;
        load(LogHeader.SIZE, end, blocks[0]);
        for (long done = 0; done < records; done += blockRecords) {
            progress.report(done, records);
            long start = LogHeader.SIZE + done * RECORD_SIZE;
            long next = Math.min(start + (long) blockRecords * RECORD_SIZE, end);
            int turn = (int) (done / blockRecords % 2);
            Parallel.forEach(next < end ? 2 : 1, Progress.NONE, part -> {
                if (part == 0) {
                    account(blocks[turn], start, next);
                } else {
                    load(next, end, blocks[1 - turn]);
                }
            });
        }
        if (end < source.size()) {
            warnings.cutShort(end);
        }
    }

    /** Whole words are converted in bulk, which takes a fraction of the time of a cursor. */
    private void load(long start, long end, int[] words) {
        IntBuffer view = ByteBuffer.wrap(window).order(order).asIntBuffer();
        int total = (int) Math.min((end - start) / Integer.BYTES, words.length);
        for (int at = 0; at < total; at += view.capacity()) {
            int count = Math.min(total - at, view.capacity());
            source.read(start + (long) at * Integer.BYTES, window, 0, count * Integer.BYTES);
            view.get(0, words, at, count);
        }
    }

    private void account(int[] words, long start, long end) {
        int at = 0;
        for (long position = start; position < end; position += RECORD_SIZE, at += WORDS_PER_RECORD) {
            readRecord(words, at, position);
        }
    }

    private void readRecord(int[] words, int at, long position) {
        boolean big = order == ByteOrder.BIG_ENDIAN;
        int type = big ? words[at] >>> 16 : words[at] & 0xffff;
        int kind = big ? words[at] & 0xff : words[at] >>> 24;
        int id = words[at + 1];
        long time = (long) words[at + (big ? 2 : 3)] << 32 | (words[at + (big ? 3 : 2)] & 0xffff_ffffL);
        if (type == FUNCTION_RECORD && FunctionRecord.isValid(kind, id)) {
            sink.thread(hasProcess ? words[at + 5] : 0, words[at + 4]);
            FunctionRecord.send(sink, kind, id, time);
        } else if (type != ARGUMENT_RECORD) {
            warnings.damaged(position, "not a record of a basic-mode log");
        }
    }
}
