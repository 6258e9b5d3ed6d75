package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.LossReport;

/** Streams the calls of one log into a sink. */
interface LogDecoder {
    LogDecoder EMPTY = new LogDecoder() {
        @Override
        public void read(ByteSource source, Progress progress) {}

        @Override
        public void report(LossReport losses, LogWarnings warnings) {}
    };

    void read(ByteSource source, Progress progress);

    /** Whether {@link #read} may be called again when the log has grown, and then reads only what was added. */
    default boolean canContinue() {
        return false;
    }

    /** Says what the log lacks, if it ends where it was read to. */
    void report(LossReport losses, LogWarnings warnings);
}
