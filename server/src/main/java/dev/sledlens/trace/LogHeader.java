package dev.sledlens.trace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The first 32 bytes of a log.
 *
 * @param ticksPerSecond 0 if the runtime could not tell
 * @param bufferSize the size of the flight recorder's buffers, to which version 1 pads them
 */
record LogHeader(ByteOrder order, int version, long ticksPerSecond, long bufferSize) {
    static final int SIZE = 32;

    private static final double NANOSECONDS = 1e9;

    /** Whether a file starts with the version and the given mode of an XRay log. */
    static boolean hasMode(byte[] start, int mode) {
        if (start.length < SIZE) {
            return false;
        }
        ByteBuffer fields = ByteBuffer.wrap(start).order(orderOf(start));
        int version = fields.getChar();
        return version > 0 && version <= 0xff && fields.getChar() == mode;
    }

    /** Reads a header that {@link #hasMode} has accepted. */
    static LogHeader read(ByteSource source) {
        ByteOrder order = orderOf(source.bytes(0, 1));
        Cursor cursor = new Cursor(source, order, SIZE);
        int version = cursor.u16();
        cursor.skip(6); // The mode, and flags that describe the clock.
        return new LogHeader(order, version, cursor.u64(), cursor.u64());
    }

    void requireVersion(String logName, String modeName, int lastVersion) {
        if (version > lastVersion) {
            throw new BadInputException(
                    logName,
                    0,
                    "version " + version + " of the " + modeName + " log format is not supported, only 1 to "
                            + lastVersion);
        }
    }

    boolean hasClockRate() {
        return ticksPerSecond > 0;
    }

    /** The ticks in a second, or else a guess. */
    double clockRate() {
        return hasClockRate() ? (double) ticksPerSecond : NANOSECONDS;
    }

    /** The version is small and not 0, so its first byte tells the byte order. */
    private static ByteOrder orderOf(byte[] start) {
        return start[0] == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
    }
}
