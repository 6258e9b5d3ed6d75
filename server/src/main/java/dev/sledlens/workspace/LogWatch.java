package dev.sledlens.workspace;

import java.nio.file.Path;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

/** Says when to read a log again: once it has stopped changing, and at intervals while a program keeps writing it. */
final class LogWatch {
    private static final long MIN_PAUSE_NANOS = TimeUnit.SECONDS.toNanos(1);

    /** The pause between two readings is this many times what the last one took. */
    private static final int PAUSE_FACTOR = 3;

    private final FileWatch files = new FileWatch();
    private long readingStart;
    private long pause = MIN_PAUSE_NANOS;

    /** When the files were last known to be as they were read. */
    private long lastCurrent = System.nanoTime();

    void readingStarts(Collection<Path> logFiles) {
        files.loading(logFiles);
        readingStart = System.nanoTime();
    }

    void readingEnded() {
        lastCurrent = System.nanoTime();
        pause = Math.max(MIN_PAUSE_NANOS, (lastCurrent - readingStart) * PAUSE_FACTOR);
    }

    boolean isDue(Collection<Path> logFiles) {
        if (files.hasSettledChange(logFiles)) {
            return true;
        }
        if (!files.sawChange()) {
            lastCurrent = System.nanoTime();
        }
        return System.nanoTime() - lastCurrent > pause;
    }
}
