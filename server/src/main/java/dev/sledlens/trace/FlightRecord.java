package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;

/**
 * A cursor over the records of a flight-recorder log: 8 bytes for a function, 16 for anything else, and an event's
 * data after its record. The runtime writes C bit fields, whose order follows the byte order.
 */
final class FlightRecord {
    /** The metadata records in the order of their codes, then the rest. */
    enum RecordType {
        NEW_BUFFER,
        END_OF_BUFFER,
        NEW_CPU,
        TIME_WRAP,
        WALL_TIME,
        CUSTOM_EVENT,
        ARGUMENT,
        BUFFER_EXTENTS,
        TYPED_EVENT,
        PROCESS,
        FUNCTION,
        /** Runs past the end that was given. */
        INCOMPLETE,
        UNKNOWN
    }

    private static final RecordType[] TYPES = RecordType.values();
    private static final int METADATA_TYPES = 10;
    private static final int FUNCTION_SIZE = 8;
    private static final int METADATA_SIZE = 16;
    private static final int FIRST_VERSION_WITH_EVENT_DELTAS = 5;
    private static final long MICROSECONDS = 1_000_000;

    private final Cursor cursor;
    private final boolean bigEndian;
    private final boolean eventsHaveDeltas;

    /** Of a function record. */
    int kind;

    int id;

    /** The ticks since the last record of a function or event; else the record's time, size, thread or process. */
    long value;

    FlightRecord(ByteSource source, LogHeader header, int windowSize) {
        cursor = new Cursor(source, header.order(), windowSize);
        bigEndian = header.order() == ByteOrder.BIG_ENDIAN;
        eventsHaveDeltas = header.version() >= FIRST_VERSION_WITH_EVENT_DELTAS;
    }

    long position() {
        return cursor.position();
    }

    void seek(long position) {
        cursor.seek(position);
    }

    void skipZeros() {
        while (cursor.remaining() > 0) {
            if (cursor.u8() != 0) {
                cursor.seek(cursor.position() - 1);
                return;
            }
        }
    }

    RecordType next(long end) {
        long start = cursor.position();
        if (end - start < FUNCTION_SIZE) {
            return RecordType.INCOMPLETE;
        }
        int word = cursor.s32();
        if (bigEndian ? word >= 0 : (word & 1) == 0) {
            kind = (bigEndian ? word >>> 28 : word >>> 1) & 7;
            id = bigEndian ? word & 0x0fff_ffff : word >>> 4;
            value = cursor.u32();
            return FunctionRecord.isValid(kind, id) ? RecordType.FUNCTION : RecordType.UNKNOWN;
        }
        int code = (bigEndian ? word >>> 24 : word >>> 1) & 0x7f;
        return code < METADATA_TYPES ? metadata(TYPES[code], start, end) : RecordType.UNKNOWN;
    }

    private RecordType metadata(RecordType type, long start, long end) {
        long next = start + METADATA_SIZE;
        if (next > end) {
            return RecordType.INCOMPLETE;
        }
        cursor.seek(start + 1);
        switch (type) {
            case NEW_BUFFER, PROCESS -> value = cursor.s32();
            case NEW_CPU -> value = cursor.seek(start + 3).u64();
            case WALL_TIME -> value = cursor.u64() * MICROSECONDS + cursor.u32();
            case CUSTOM_EVENT, TYPED_EVENT -> {
                next += cursor.u32();
                value = eventsHaveDeltas || type == RecordType.TYPED_EVENT ? cursor.u32() : 0;
            }
            default -> value = cursor.u64();
        }
        if (next > end) {
            return RecordType.INCOMPLETE;
        }
        cursor.seek(next);
        return type;
    }
}
