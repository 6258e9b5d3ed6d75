package dev.sledlens.trace;

import static dev.sledlens.trace.BasicRecords.FUNCTION_RECORD;
import static dev.sledlens.trace.BasicRecords.RECORD_SIZE;
import static dev.sledlens.trace.BasicRecords.WORDS_PER_RECORD;

import dev.sledlens.bytes.ByteSource;

/**
 * Finds the records of a basic-mode log that {@code fork} repeats: the child inherits its parent's buffer, and both
 * write it. A copy begins where a thread's time steps back, and is told from a clock's step by finding its original.
 */
final class ForkCopies {
    private static final int SEARCH_BLOCK = 1 << 10;

    /** The searches may read so many times the log, and so many bytes more, so that time stays linear. */
    private static final int SEARCH_FACTOR = 4;

    private static final long SEARCH_ALLOWANCE = 1 << 28;

    /** No machine's clock reads less. A generated log may, and may give all its calls the same times. */
    private static final long FIRST_REAL_TIME = 1 << 20;

    private final BasicRecords earlier;
    private long searched;

    /** The records of the copy that is being read so far, or 0 outside a copy. */
    private int length;

    private int recordsAtLastTime;

    ForkCopies(LogHeader header) {
        earlier = new BasicRecords(header, SEARCH_BLOCK);
    }

    /** Whether a function record repeats one that was read. Only one that is not after its thread's last can. */
    boolean isCopy(ByteSource source, BasicRecords records, int at, BasicThread thread) {
        long time = records.time(at);
        if (time < thread.lastTime) {
            if (length == 0 && !hasOriginal(source, records, at, thread)) {
                return false;
            }
            recordsAtLastTime = 0;
        } else if (length == 0 || ++recordsAtLastTime > thread.recordsAtLastTime) {
            // A copy of a buffer's first record alone does not step back.
            length = 0;
            if (thread.buffered != 1 || records.head(at) != thread.lastHead) {
                return false;
            }
            recordsAtLastTime = 1;
        }
        length++;
        return true;
    }

    boolean isInCopy() {
        return length > 0;
    }

    int length() {
        return length;
    }

    void endCopy() {
        length = 0;
    }

    private boolean hasOriginal(ByteSource source, BasicRecords records, int at, BasicThread thread) {
        long time = records.time(at);
        if (Long.compareUnsigned(time, FIRST_REAL_TIME) < 0 && thread.thread != thread.process) {
            return false;
        }
        long offset = records.offsetOf(at);
        boolean laterFollows = false;
        for (long to = offset;
                to > LogHeader.SIZE && searched < SEARCH_FACTOR * offset + SEARCH_ALLOWANCE;
                to = earlier.offsetOf(0)) {
            earlier.load(source, Math.max(LogHeader.SIZE, to - SEARCH_BLOCK * RECORD_SIZE), to);
            searched += to - earlier.offsetOf(0);
            for (int other = earlier.end() - WORDS_PER_RECORD; other >= 0; other -= WORDS_PER_RECORD) {
                if (BasicRecords.type(earlier.head(other)) != FUNCTION_RECORD) {
                    continue;
                }
                boolean sameThread = earlier.thread(other) == records.thread(at);
                if (sameThread && earlier.time(other) == time && earlier.head(other) == records.head(at)) {
                    return true;
                }
                // The original would have stood between these two records.
                if (sameThread && laterFollows && earlier.time(other) < time) {
                    return false;
                }
                laterFollows = sameThread && earlier.time(other) > time;
            }
        }
        return false;
    }
}
