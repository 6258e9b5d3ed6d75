package dev.sledlens.trace;

import com.carrotsearch.hppc.IntHashSet;
import com.carrotsearch.hppc.cursors.IntCursor;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.LossReport;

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

    int lastId;
    int lastKind = FunctionRecord.EXIT;
    private int lastCpu;
    private boolean awaitsArgument;

    /** How many function records have the last one's time. */
    int recordsAtLastTime;

    /** The records since the buffer was last written. */
    int buffered;

    private final int bufferSize;
    private final int depthLimit;
    private final IntHashSet functionsAtLimit = new IntHashSet();
    private int depth;
    private boolean passedLimit;
    private long entriesLessExits;

    BasicThread(int process, int thread, int bufferSize, int depthLimit) {
        this.process = process;
        this.thread = thread;
        this.bufferSize = bufferSize;
        this.depthLimit = depthLimit;
    }

    void entry(int kind, int id, int cpu, long time) {
        // An entry and its argument are never written apart.
        if (kind == FunctionRecord.ENTRY_WITH_ARGUMENT && buffered + 2 > bufferSize) {
            bufferWritten();
        }
        entriesLessExits++;
        if (++depth >= depthLimit) {
            functionsAtLimit.add(id);
            passedLimit |= depth > depthLimit;
        }
        remember(kind, id, cpu, time);
    }

    void exit(int kind, int id, int cpu, long time, ThresholdEvidence threshold) {
        if (id == lastId && !FunctionRecord.isExit(lastKind)) {
            threshold.addLeafCall(time - lastTime, depth > 0 && cpu == lastCpu);
        }
        entriesLessExits--;
        if (depth > 0) {
            depth--;
        }
        remember(kind, id, cpu, time);
    }

    /** Counts an argument record, and says whether it belongs to the last entry. */
    boolean takeArgument(int id) {
        boolean wanted = awaitsArgument && id == lastId;
        awaitsArgument = false;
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
        if (buffered > 0 || bufferSize == 1) {
            return;
        }
        if (thread == process) {
            // The program was killed or still runs, and other threads may have written nothing yet.
            losses.everywhere(Loss.UNWRITTEN_BUFFER);
        } else {
            losses.onThread(process, thread, Loss.UNWRITTEN_BUFFER);
        }
    }

    private void remember(int kind, int id, int cpu, long time) {
        recordsAtLastTime = time == lastTime ? recordsAtLastTime + 1 : 1;
        lastTime = time;
        lastId = id;
        lastKind = kind;
        lastCpu = cpu;
        awaitsArgument = kind == FunctionRecord.ENTRY_WITH_ARGUMENT;
        buffer();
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
