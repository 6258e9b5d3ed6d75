package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.profile.CallSink;

/** One kind of log. A new one implements this, and is added to {@code TraceReader.FORMATS}. */
interface TraceFormat {
    /** Whether a file that starts with these bytes is of this kind. */
    boolean recognizes(byte[] start);

    /** Prepares to stream one log into the sink. The source is not kept. */
    LogDecoder open(ByteSource source, RecordingOptions options, CallSink sink);

    /** What to change so that the next log has calls. */
    String cureForEmptyLog();
}
