package dev.sledlens.trace;

import static dev.sledlens.trace.BasicRecords.RECORD_SIZE;
import static dev.sledlens.trace.BasicRecords.WORDS_PER_RECORD;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSink;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.LossReport;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads a basic-mode log, in which each thread's records stand in order. */
final class BasicLog implements LogDecoder {
    // The runtime's defaults.
    private static final int THREAD_BUFFER_SIZE = 1024;
    private static final int MAX_STACK_DEPTH = 64;

    private static final int RECORDS_PER_BLOCK = 1 << 11;

    private final LogHeader header;
    private final RecordingOptions options;
    private final CallSink sink;
    private final Damage damage;
    private final ForkCopies copies;
    private final ThresholdEvidence threshold = new ThresholdEvidence();
    private final List<BasicThread> threads = new ArrayList<>();
    private final LongObjectHashMap<BasicThread> threadsByKey = new LongObjectHashMap<>();

    private long position = LogHeader.SIZE;
    private BasicThread thread = new BasicThread(0, 0, THREAD_BUFFER_SIZE, MAX_STACK_DEPTH, threshold);
    private long threadKey;
    private boolean hasThread;

    BasicLog(String name, LogHeader header, RecordingOptions options, CallSink sink) {
        this.header = header;
        this.options = options;
        this.sink = sink;
        this.damage = new Damage(name);
        this.copies = new ForkCopies(header);
        sink.clock(Objects.requireNonNullElseGet(options.ticksPerSecond(), () -> likeliestRate(header)));
    }

    private static double likeliestRate(LogHeader header) {
        Long measured = ClockRate.ifOfThisProcessor(header.ticksPerSecond());
        return measured != null ? measured.doubleValue() : header.clockRate();
    }

    @Override
    public boolean canContinue() {
        return true;
    }

    @Override
    public void read(ByteSource source, Progress progress) {
        long end = source.size() - (source.size() - position) % RECORD_SIZE;
        BasicRecords block = new BasicRecords(header, RECORDS_PER_BLOCK);
        while (position < end) {
            progress.report(position, end);
            block.load(source, position, end);
            decode(source, block);
            position = block.offsetOf(block.end());
        }
        damage.continued();
        if (end < source.size()) {
            damage.cutShort(end);
        }
    }

    @Override
    public void report(LossReport losses, LogWarnings warnings) {
        damage.report(losses, warnings);
        threshold.report(options, header.clockRate(), losses);
        if (!header.hasClockRate() && options.ticksPerSecond() == null) {
            losses.everywhere(Loss.UNKNOWN_CLOCK);
        }
        if (options.killed() && !Objects.equals(options.threadBufferSize(), 1)) {
            losses.everywhere(Loss.UNWRITTEN_BUFFER);
        }
        threads.forEach(each -> each.reportEnd(losses));
        if (threads.stream().noneMatch(BasicThread::passedLimit)) {
            threads.forEach(each -> each.reportDepth(losses));
        }
    }

    private void decode(ByteSource source, BasicRecords records) {
        for (int at = 0; at < records.end(); ) {
            decodeOne(source, records, at);
            at += WORDS_PER_RECORD;
            if (hasThread && !copies.isInCopy()) {
                at = thread.followPlain(records, at, sink);
            }
        }
    }

    private void decodeOne(ByteSource source, BasicRecords records, int at) {
        long head = records.head(at);
        int kind = BasicRecords.kind(head);
        int id = BasicRecords.id(head);
        if (BasicRecords.type(head) != BasicRecords.FUNCTION_RECORD || !FunctionRecord.isValid(kind, id)) {
            decodeOther(records, at);
            return;
        }
        if (records.thread(at) != threadKey || !hasThread) {
            switchTo(records.thread(at));
        }
        long time = records.time(at);
        if (time > thread.lastTime) {
            copies.endCopy();
        } else if (copies.isCopy(source, records, at, thread)) {
            return;
        }
        thread.follow(head, time);
        if (FunctionRecord.isExit(kind)) {
            sink.exit(id, time, kind == FunctionRecord.TAIL_EXIT);
        } else {
            sink.enter(id, time);
        }
    }

    private void decodeOther(BasicRecords records, int at) {
        long head = records.head(at);
        if (BasicRecords.type(head) != BasicRecords.ARGUMENT_RECORD) {
            damage.at(records.offsetOf(at), "not a record of a basic-mode log");
        } else if (!copies.isInCopy() && thread.takeArgument(BasicRecords.id(head))) {
            sink.argument(records.argument(at));
        }
    }

    private void switchTo(long key) {
        BasicThread next = threadsByKey.get(key);
        if (next == null) {
            next = new BasicThread(
                    (int) (key >>> 32),
                    (int) key,
                    Objects.requireNonNullElse(options.threadBufferSize(), THREAD_BUFFER_SIZE),
                    Objects.requireNonNullElse(options.maxStackDepth(), MAX_STACK_DEPTH),
                    threshold);
            if (next.process != thread.process) {
                // A forked child's first records follow those that it inherited, in one buffer.
                next.inherit(copies.isInCopy() ? copies.length() : thread.buffered);
            }
            threadsByKey.put(key, next);
            threads.add(next);
        }
        copies.endCopy();
        thread = next;
        threadKey = key;
        hasThread = true;
        sink.thread(next.process, next.thread);
    }
}
