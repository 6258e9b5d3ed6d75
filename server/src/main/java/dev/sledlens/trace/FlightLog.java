package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;

/** Reads a flight-recorder log, one buffer at a time. */
final class FlightLog {
    /** The runtime's usual buffer size. */
    private static final int WINDOW = 1 << 14;

    private final ByteSource source;
    private final LogHeader header;
    private final FlightRecord record;
    private final Accountant accountant;
    private final Flaws flaws;

    FlightLog(ByteSource source, LogHeader header, Accountant accountant, Flaws flaws) {
        this.source = source;
        this.header = header;
        this.record = new FlightRecord(source, header, WINDOW);
        this.accountant = accountant;
        this.flaws = flaws;
    }

    void read(Progress progress) {
        long done = 0;
        for (FlightBuffer buffer : FlightBuffer.inOrder(source, header, flaws, progress)) {
            progress.report(done, source.size());
            accountant.switchTo(buffer.process, buffer.thread);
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
                    accountant.function(record.kind, record.id, time);
                }
                case CUSTOM_EVENT, TYPED_EVENT -> {
                    time += record.value;
                    accountant.event();
                }
                case NEW_CPU, TIME_WRAP -> time = record.value;
                case NEW_BUFFER, WALL_TIME, PROCESS, ARGUMENT -> {}
                case END_OF_BUFFER -> {
                    return;
                }
                case INCOMPLETE -> {
                    if (buffer.end < source.size()) {
                        flaws.bufferLostItsEnd();
                    }
                    accountant.gap();
                    return;
                }
                case BUFFER_EXTENTS, UNKNOWN -> {
                    flaws.damaged(at, "not a record of a flight-recorder log");
                    accountant.gap();
                    return;
                }
            }
        }
    }
}
