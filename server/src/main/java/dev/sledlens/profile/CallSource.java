package dev.sledlens.profile;

import dev.sledlens.bytes.Progress;

/** The log that a profile came from, for the questions that a summary cannot answer. */
public interface CallSource {
    /** Streams the same records again, and says what they lack. */
    LossReport replay(CallSink sink, Progress progress);
}
