package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.Progress;

/**
 * Reads a basic-mode log, in which each thread's records stand in order. A function record is: u16 type, u8 CPU, u8
 * kind, s32 function, u64 time, u32 thread, u32 process and 8 bytes of padding.
 */
final class BasicLog {
    private static final int RECORD_SIZE = 32;
    private static final int FUNCTION_RECORD = 0;
    private static final int ARGUMENT_RECORD = 1;
    private static final int FIRST_VERSION_WITH_PROCESS = 3;
    private static final int RECORDS_PER_REPORT = 1 << 13;

    private final ByteSource source;
    private final Cursor cursor;
    private final boolean hasProcess;
    private final Accountant accountant;
    private final Flaws flaws;

    BasicLog(ByteSource source, LogHeader header, Accountant accountant, Flaws flaws) {
        this.source = source;
        this.cursor = new Cursor(source, header.order(), RECORD_SIZE * RECORDS_PER_REPORT).seek(LogHeader.SIZE);
        this.hasProcess = header.version() >= FIRST_VERSION_WITH_PROCESS;
        this.accountant = accountant;
        this.flaws = flaws;
    }

    void read(Progress progress) {
        while (cursor.remaining() >= RECORD_SIZE) {
            progress.report(cursor.position(), source.size());
            for (long left = Math.min(cursor.remaining() / RECORD_SIZE, RECORDS_PER_REPORT); left > 0; left--) {
                readRecord();
            }
        }
        if (cursor.remaining() > 0) {
            flaws.cutShort(cursor.position());
        }
    }

    private void readRecord() {
        int type = cursor.u16();
        cursor.skip(1);
        int kind = cursor.u8();
        int id = cursor.s32();
        long time = cursor.u64();
        int thread = cursor.s32();
        int process = cursor.s32();
        cursor.skip(8);
        if (type == FUNCTION_RECORD && Accountant.isValid(kind, id)) {
            accountant.switchTo(hasProcess ? process : 0, thread);
            accountant.function(kind, id, time);
        } else if (type != ARGUMENT_RECORD) {
            flaws.damaged(cursor.position() - RECORD_SIZE, "not a record of a basic-mode log");
        }
    }
}
