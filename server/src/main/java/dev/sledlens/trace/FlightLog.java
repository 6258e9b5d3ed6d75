package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSink;

/** Reads a flight-recorder log, one buffer at a time. */
final class FlightLog {
    /** The runtime's usual buffer size. */
    private static final int WINDOW = 1 << 14;

    private final ByteSource source;
    private final LogHeader header;
    private final FlightRecord record;
    private final CallSink sink;
    private final LogWarnings warnings;

    FlightLog(ByteSource source, LogHeader header, CallSink sink, LogWarnings warnings) {
        this.source = source;
        this.header = header;
        this.record = new FlightRecord(source, header, WINDOW);
        this.sink = sink;
        this.warnings = warnings;
    }

    void read(Progress progress) {
        long done = 0;
        for (FlightBuffer buffer : FlightBuffer.inOrder(source, header, warnings, progress)) {
            progress.report(done, source.size());
            sink.thread(buffer.process, buffer.thread);
            read(buffer);
            done += buffer.end - buffer.start;
        }
    }

    private void read(FlightBuffer buffer) {
        long time = 0;
        record.seek(buffer.start);
        for (long at = buffer.start; at < buffer.end; at = record.position()) {
            switch (record.next(buffer.end)) {
                case FUNCTION -> {
                    time += record.value;
                    FunctionRecord.send(sink, record.kind, record.id, time);
                }
                case CUSTOM_EVENT, TYPED_EVENT -> {
                    time += record.value;
                    sink.event();
                }
                case NEW_CPU, TIME_WRAP -> time = record.value;
                case NEW_BUFFER, WALL_TIME, PROCESS, ARGUMENT -> {}
                case END_OF_BUFFER -> {
                    return;
                }
                case INCOMPLETE -> {
                    if (buffer.end < source.size()) {
                        warnings.bufferLostItsEnd();
                    }
                    sink.gap();
                    return;
                }
                case BUFFER_EXTENTS, UNKNOWN -> {
                    warnings.damaged(at, "not a record of a flight-recorder log");
                    sink.gap();
                    return;
                }
            }
        }
    }
}
