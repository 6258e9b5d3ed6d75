package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.profile.CallSink;

/** XRay's basic mode, which appends each thread's records to the log as its buffer fills. */
final class BasicFormat implements TraceFormat {
    private static final int MODE = 0;
    private static final int LAST_VERSION = 3;

    @Override
    public boolean recognizes(byte[] start) {
        return LogHeader.hasMode(start, MODE);
    }

    @Override
    public LogDecoder open(ByteSource source, RecordingOptions options, CallSink sink) {
        if (source.size() == 0) {
            return LogDecoder.EMPTY;
        }
        LogHeader header = LogHeader.read(source);
        header.requireVersion(source.name(), "basic", LAST_VERSION);
        return new BasicLog(source.name(), header, options, sink);
    }

    @Override
    public String cureForEmptyLog() {
        return "set XRAY_OPTIONS=\"patch_premain=true"
                + " xray_mode=xray-basic\", and XRAY_BASIC_OPTIONS=func_duration_threshold_us=0 to keep calls under 5 µs."
                + " A program that is killed or crashes loses the calls it has buffered";
    }
}
