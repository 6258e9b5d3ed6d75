package dev.sledlens.trace;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.cursors.IntCursor;
import dev.sledlens.profile.CallSink;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.LossReport;
import dev.sledlens.profile.ThreadCalls;

/**
 * Retraces the runtime's state for one thread of a basic-mode log, to tell where it dropped records. The runtime writes
 * a thread's buffer when it is full or the thread ends. It logs no call while its count of open calls is at the limit;
 * an exception or {@code longjmp} does not lower that count, and writing the buffer resets it.
 */
final class BasicThread {
    final int process;
    final int thread;

    /** The last function record. */
    long lastTime;

    long lastHead;

    /** How many function records have the last one's time. */
    int recordsAtLastTime;

    /** The records since the buffer was last written. */
    int buffered;

    private final int bufferSize;
    private final int depthLimit;
    private final ThresholdEvidence threshold;
    private final IntHashSet functionsAtLimit = new IntHashSet();

    private boolean logsArguments;
    private int depth;
    private boolean passedLimit;
    private long entriesLessExits;

    BasicThread(int process, int thread, int bufferSize, int depthLimit, ThresholdEvidence threshold) {
        this.process = process;
        this.thread = thread;
        this.bufferSize = bufferSize;
        this.depthLimit = depthLimit;
        this.threshold = threshold;
    }

    /** Takes the thread's next function record. */
    void follow(long head, long time) {
        int kind = BasicRecords.kind(head);
        if (FunctionRecord.isExit(kind)) {
            if (BasicRecords.isExitOf(lastHead, head)) {
                threshold.addLeafCall(time - lastTime, depth > 0 && BasicRecords.cpu(head ^ lastHead) == 0);
            }

            entriesLessExits--;
            depth = depth > 0 ? depth - 1 : 0;
        } else {
            // An entry and its argument are never written apart.
            if (kind == FunctionRecord.ENTRY_WITH_ARGUMENT && buffered + 2 > bufferSize) {
                bufferWritten();
            }

            entriesLessExits++;
            if (++depth >= depthLimit) {
                functionsAtLimit.add(BasicRecords.id(head));
                passedLimit |= depth > depthLimit;
            }
        }
        recordsAtLastTime = time == lastTime ? recordsAtLastTime + 1 : 1;
        lastTime = time;
        lastHead = head;
        buffer();
    }

    /**
     * Does for the plain entries and exits from a record on what {@link #follow} would, and passes them to a sink. It
     * stops before any record that needs more care, and returns where. Nearly all records go this way.
     */
    int followPlain(BasicRecords records, int from, CallSink sink) {
        long key = ThreadCalls.key(process, thread);
        int end = (int) Math.min(records.end(), from + (bufferSize - buffered - 1L) * BasicRecords.WORDS_PER_RECORD);
        long previousHead = lastHead;
        long previousTime = lastTime;
        int open = depth;
        int at = from;
        for (; at < end; at += BasicRecords.WORDS_PER_RECORD) {
            long head = records.head(at);
            long time = records.time(at);
            if (!BasicRecords.isEntryOrExit(head) || time <= previousTime || records.thread(at) != key) {
                break;
            }
            if (BasicRecords.kind(head) == FunctionRecord.ENTRY) {
                if (open + 1 >= depthLimit) {
                    break;
                }
                open++;
                sink.enter(BasicRecords.id(head), time);
            } else {
                if (open == 0) {
                    break;
                }
                if (BasicRecords.isExitOf(previousHead, head)) {
                    threshold.addLeafCall(time - previousTime, BasicRecords.cpu(head ^ previousHead) == 0);
                }
                open--;
                sink.exit(BasicRecords.id(head), time, false);
            }
            previousHead = head;
            previousTime = time;
        }
        if (at > from) {
            buffered += (at - from) / BasicRecords.WORDS_PER_RECORD;
            entriesLessExits += open - depth;
            depth = open;
            lastHead = previousHead;
            lastTime = previousTime;
            recordsAtLastTime = 1;
        }
        return at;
    }

    /** Counts an argument, and says whether it is the last entry's. The runtime also writes those of calls that it drops. */
    boolean takeArgument(int id) {
        boolean wanted =
                id == BasicRecords.id(lastHead) && BasicRecords.kind(lastHead) == FunctionRecord.ENTRY_WITH_ARGUMENT;
        logsArguments = true;
        buffer();
        return wanted;
    }

    /** The thread is a forked child's, whose buffer held so many of its parent's records. */
    void inherit(int records) {
        buffered = records % bufferSize;
    }

    /** Whether the stack grew deeper than the limit, which then was not the one in force. */
    boolean passedLimit() {
        return passedLimit;
    }

    void reportDepth(LossReport losses) {
        for (IntCursor function : functionsAtLimit) {
            losses.inAndBelow(function.value, Loss.DEPTH_LIMIT);
        }
        // Calls that were left without an exit use up the limit, so that calls at any depth can be lost.
        if (!functionsAtLimit.isEmpty() && entriesLessExits > 0) {
            losses.onThread(process, thread, depth >= depthLimit - 1 ? Loss.RECORDING_STOPPED : Loss.DEPTH_LIMIT);
        }
    }

    /** A thread that ends writes a last buffer, which is seldom just full. */
    void reportEnd(LossReport losses) {
        boolean full = buffered == 0 || (logsArguments && buffered == bufferSize - 1);
        if (!full || bufferSize == 1) {
            return;
        }
        if (thread == process) {
            // The program was killed or still runs, and other threads may have written nothing yet.
            losses.everywhere(Loss.UNWRITTEN_BUFFER);
        } else {
            losses.onThread(process, thread, Loss.UNWRITTEN_BUFFER);
        }
    }

    private void buffer() {
        if (++buffered >= bufferSize) {
            bufferWritten();
        }
    }

    private void bufferWritten() {
        buffered = 0;
        depth = 0;
    }
}
