package dev.sledlens.trace;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.profile.CallSink;
import java.util.regex.Pattern;

/** Chrome's JSON trace format, as {@code uftrace dump --chrome} writes it. It has names and no IDs. */
final class ChromeFormat implements TraceFormat {
    /** Only the white space of JSON may come first, so that the parser too begins at the bracket. */
    private static final Pattern START = Pattern.compile("\uFEFF?[ \t\r\n]*[\\[{]");

    @Override
    public boolean recognizes(byte[] start) {
        return START.matcher(new String(start, UTF_8)).lookingAt();
    }

    @Override
    public LogDecoder open(ByteSource source, RecordingOptions options, CallSink sink) {
        return new ChromeLog(source.name(), sink);
    }

    @Override
    public String cureForEmptyLog() {
        return "only events whose \"ph\" is B, E or X are calls";
    }
}
