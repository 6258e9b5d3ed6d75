package dev.sledlens.cli;

import dev.sledlens.text.Columns;
import dev.sledlens.text.Escapes;
import org.jspecify.annotations.Nullable;

/** Prints rows of cells: in columns on a terminal, and two spaces apart in a pipe. */
final class RowPrinter {
    /** A binary may have millions of sites, which must not all wait for the widest. */
    private static final int ROWS_ALIGNED_TOGETHER = 10_000;

    private final Terminal terminal;
    private @Nullable Columns waiting;
    private long rows;

    RowPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    void add(String[] cells) {
        if (!terminal.isInteractive()) {
            terminal.println(Escapes.plain(String.join("  ", cells)));
            return;
        }
        if (waiting == null) {
            waiting = new Columns("l".repeat(cells.length));
        }
        waiting.add(cells);
        if (++rows % ROWS_ALIGNED_TOGETHER == 0) {
            flush();
        }
    }

    void flush() {
        if (waiting != null) {
            waiting.lines().forEach(terminal::println);
            waiting = null;
        }
    }
}
