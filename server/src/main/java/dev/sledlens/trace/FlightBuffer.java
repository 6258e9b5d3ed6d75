package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.trace.FlightRecord.RecordType;
import java.util.ArrayList;
import java.util.List;

/** Where one thread's buffer lies in a flight-recorder log, whose it is, and when it was begun. */
final class FlightBuffer {
    /** The extents and the four records that say whose buffer it is and when. */
    private static final int PREAMBLE_SIZE = 80;

    private static final int SCAN_WINDOW = 1 << 14;

    final long start;
    final long end;
    int process;
    int thread;

    /** In microseconds. */
    long wallTime;

    long time;

    /** Entries less exits, once the buffer is read, and the least that this has been. */
    long depth;

    long lowestDepth;

    private FlightBuffer(FlightRecord record, long start, long end) {
        this.start = start;
        this.end = end;
        record.seek(start);
        while (record.position() - start < PREAMBLE_SIZE) {
            switch (record.next(end)) {
                case NEW_BUFFER -> thread = (int) record.value;
                case WALL_TIME -> wallTime = record.value;
                case PROCESS -> process = (int) record.value;
                case NEW_CPU -> {
                    time = record.value;
                    return;
                }
                default -> {
                    return;
                }
            }
        }
    }

    void countEntry() {
        depth++;
    }

    void countExit() {
        lowestDepth = Math.min(lowestDepth, --depth);
    }

    boolean hasBothClocks() {
        return wallTime != 0 && time != 0;
    }

    /** Of two buffers of one thread. It cannot have begun both on the same tick. */
    boolean isCopyOf(FlightBuffer other) {
        return hasBothClocks() && wallTime == other.wallTime && time == other.time;
    }

    /** All buffers, in the order of the file. */
    static List<FlightBuffer> findAll(ByteSource source, LogHeader header, Damage damage, Progress progress) {
        boolean hasExtents = header.version() >= 2;
        FlightRecord record = new FlightRecord(source, header, hasExtents ? PREAMBLE_SIZE : SCAN_WINDOW);
        List<FlightBuffer> buffers = new ArrayList<>();
        long size = source.size();
        record.seek(LogHeader.SIZE);
        for (record.skipZeros(); record.position() < size; record.skipZeros()) {
            progress.report(0, size);
            long at = record.position();
            RecordType first = record.next(size);
            if (first == RecordType.INCOMPLETE) {
                damage.cutShort(at);
                break;
            }
            if (first != (hasExtents ? RecordType.BUFFER_EXTENTS : RecordType.NEW_BUFFER)) {
                damage.at(at, "a buffer of the flight recorder should start here");
                break;
            }
            long start = hasExtents ? record.position() : at;
            long length = hasExtents ? record.value : paddedLength(record, start, header, size);
            if (length < 0 || length > size - start) {
                damage.cutShort(size);
                length = size - start;
            }
            if (length > 0) {
                buffers.add(new FlightBuffer(record, start, start + length));
            }
            record.seek(start + length);
        }
        return buffers;
    }

    /** Version 1 ends a buffer with a record, and fills it up with garbage to the size in the header. */
    private static long paddedLength(FlightRecord record, long start, LogHeader header, long size) {
        while (true) {
            long length = record.position() - start;
            RecordType type = record.next(size);
            if (type == RecordType.NEW_BUFFER || start + length == size) {
                return length;
            }
            if (type == RecordType.INCOMPLETE) {
                return Long.MAX_VALUE;
            }
            if (type == RecordType.END_OF_BUFFER || type == RecordType.UNKNOWN) {
                return Math.max(record.position() - start, header.bufferSize());
            }
        }
    }
}
