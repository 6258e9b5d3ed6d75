package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;

/** Reads the logs of XRay's basic mode and flight recorder, in one pass and without keeping their records. */
public final class TraceReader {
    private static final double NANOSECONDS = 1e9;
    private static final String EMPTY_BASIC = "the log has no calls; set XRAY_OPTIONS=\"patch_premain=true"
            + " xray_mode=xray-basic\", and XRAY_BASIC_OPTIONS=func_duration_threshold_us=0 to keep calls under 5 µs."
            + " A program that is killed or crashes loses the calls it has buffered";
    private static final String EMPTY_FLIGHT_RECORDER = "the log has no calls; set patch_premain=true or call"
            + " __xray_patch(), set func_duration_threshold_us=0 to keep calls under 5 µs, and call"
            + " __xray_log_finalize() before __xray_log_flushLog()";

    private TraceReader() {}

    /** A log that is empty, cut short or partly damaged gives what it holds, and a warning. */
    public static Trace read(ByteSource source, Progress progress) {
        Flaws flaws = new Flaws(source.name());
        if (source.size() == 0) {
            flaws.warn(EMPTY_BASIC);
            return new Trace(new StatsById(), 0, flaws);
        }
        LogHeader header = LogHeader.read(source);
        double ticksPerSecond = (double) header.ticksPerSecond();
        if (ticksPerSecond <= 0) {
            flaws.warn("the log does not give its clock's frequency; times assume one tick a nanosecond");
            ticksPerSecond = NANOSECONDS;
        }
        Accountant accountant = new Accountant(source.name(), ticksPerSecond);
        if (header.flightRecorder()) {
            new FlightLog(source, header, accountant, flaws).read(progress);
        } else {
            new BasicLog(source, header, accountant, flaws).read(progress);
        }
        StatsById functions = accountant.finish();
        if (functions.size() == 0) {
            flaws.warn(header.flightRecorder() ? EMPTY_FLIGHT_RECORDER : EMPTY_BASIC);
        }
        return new Trace(functions, accountant.records(), flaws);
    }
}
