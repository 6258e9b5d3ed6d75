package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSink;

/** XRay's flight recorder, which keeps a ring of buffers in memory and writes them all when it is flushed. */
final class FlightRecorderFormat implements TraceFormat {
    private static final int MODE = 1;
    private static final int LAST_VERSION = 5;

    @Override
    public boolean recognizes(byte[] start) {
        return LogHeader.hasMode(start, MODE);
    }

    @Override
    public void read(ByteSource source, CallSink sink, LogWarnings warnings, Progress progress) {
        LogHeader header = LogHeader.read(source, "flight-recorder", LAST_VERSION);
        sink.clock(header.clockRate(warnings));
        new FlightLog(source, header, sink, warnings).read(progress);
    }

    @Override
    public String cureForEmptyLog() {
        return "set patch_premain=true or call"
                + " __xray_patch(), set func_duration_threshold_us=0 to keep calls under 5 µs, and call"
                + " __xray_log_finalize() before __xray_log_flushLog()";
    }
}
