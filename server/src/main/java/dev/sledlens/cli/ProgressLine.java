package dev.sledlens.cli;

import dev.sledlens.bytes.Progress;
import java.io.PrintWriter;
import java.util.function.LongSupplier;

/** Shows on a terminal how far the reading of a long log has come, in a line that is erased afterwards. */
final class ProgressLine implements Progress {
    private static final long QUIET_NANOS = 500_000_000;
    private static final long UPDATE_NANOS = 100_000_000;
    private static final String ERASE_LINE = "\r\033[K";

    private final PrintWriter terminal;
    private final LongSupplier nanoTime;
    private long nextUpdate;
    private boolean shown;

    ProgressLine(PrintWriter terminal, LongSupplier nanoTime) {
        this.terminal = terminal;
        this.nanoTime = nanoTime;
        nextUpdate = nanoTime.getAsLong() + QUIET_NANOS;
    }

    @Override
    public synchronized void report(long done, long total) {
        long now = nanoTime.getAsLong();
        if (now - nextUpdate >= 0 && total > 0) {
            nextUpdate = now + UPDATE_NANOS;
            shown = true;
            terminal.append(ERASE_LINE + "Reading the trace: " + (int) (100.0 * done / total) + "%")
                    .flush();
        }
    }

    /** Before anything else is printed. */
    synchronized void erase() {
        if (shown) {
            shown = false;
            terminal.append(ERASE_LINE).flush();
        }
    }
}
