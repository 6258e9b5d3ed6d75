package dev.sledlens.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;

/**
 * The first 32 bytes of a log.
 *
 * @param ticksPerSecond 0 if the runtime could not tell
 * @param bufferSize the size to which version 1 of the flight recorder pads its buffers
 */
record LogHeader(ByteOrder order, boolean flightRecorder, int version, long ticksPerSecond, long bufferSize) {
    static final int SIZE = 32;

    private static final int BASIC = 0;
    private static final int FLIGHT_RECORDER = 1;
    private static final int LAST_BASIC_VERSION = 3;
    private static final int LAST_FLIGHT_RECORDER_VERSION = 5;

    static LogHeader read(ByteSource source) {
        String start = new String(source.bytes(0, (int) Math.min(source.size(), SIZE)), ISO_8859_1);
        if (start.startsWith("forpyarx") || start.startsWith("xrayprof")) {
            throw new BadInputException(
                    source.name(),
                    "this is a log of XRay's profiling mode, which has no single calls; record with"
                            + " xray_mode=xray-basic or xray-fdr");
        }
        if (start.startsWith("---") && start.contains("header:")) {
            throw new BadInputException(
                    source.name(), "this is the YAML of `llvm-xray convert`; use the log that the program wrote");
        }
        if (source.size() < SIZE) {
            throw new BadInputException(source.name(), 0, "not an XRay log, or cut short inside its 32-byte header");
        }
        // The version is small and not 0, so its first byte tells the byte order.
        ByteOrder order = start.charAt(0) == 0 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        Cursor cursor = new Cursor(source, order, SIZE);
        int version = cursor.u16();
        int mode = cursor.u16();
        if ((mode != BASIC && mode != FLIGHT_RECORDER) || version == 0 || version > 0xff) {
            throw new BadInputException(source.name(), 0, "not an XRay log");
        }
        int last = mode == BASIC ? LAST_BASIC_VERSION : LAST_FLIGHT_RECORDER_VERSION;
        if (version > last) {
            throw new BadInputException(
                    source.name(),
                    0,
                    "version " + version + " of the " + (mode == BASIC ? "basic" : "flight-recorder")
                            + " log format is not supported, only 1 to " + last);
        }
        cursor.skip(4); // Flags that describe the clock.
        return new LogHeader(order, mode == FLIGHT_RECORDER, version, cursor.u64(), cursor.u64());
    }
}
