package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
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
    public LogDecoder open(ByteSource source, RecordingOptions options, CallSink sink) {
        LogHeader header = LogHeader.read(source);
        header.requireVersion(source.name(), "flight-recorder", LAST_VERSION);
        return new FlightLog(source.name(), header, options, sink);
    }

    @Override
    public String cureForEmptyLog() {
        return "set patch_premain=true or call"
                + " __xray_patch(), set func_duration_threshold_us=0 to keep calls under 5 µs, and call"
                + " __xray_log_finalize() before __xray_log_flushLog()";
    }
}
