package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSink;

/** One kind of log. A new one implements this, and is added to {@code TraceReader.FORMATS}. */
interface TraceFormat {
    /** Whether a file that starts with these bytes is of this kind. */
    boolean recognizes(byte[] start);

    /** Streams the log's calls into the sink. */
    void read(ByteSource source, CallSink sink, LogWarnings warnings, Progress progress);

    /** What to change so that the next log has calls. */
    String cureForEmptyLog();
}
