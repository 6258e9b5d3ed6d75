package dev.sledlens.lsp;

import dev.sledlens.bytes.Progress;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;

/** Shows work that turns out to be long, with a button to cancel it. Short work causes no traffic. */
final class ProgressBars {
    private static final long QUIET_NANOS = 250_000_000;
    private static final long UPDATE_NANOS = 150_000_000;
    private static final Map<String, Object> END = Map.of("kind", "end");

    private final Editor editor;
    private final AtomicInteger tokens = new AtomicInteger();
    private final Map<String, Bar> shown = new ConcurrentHashMap<>();

    ProgressBars(Editor editor) {
        this.editor = editor;
    }

    Bar start(String title, BooleanSupplier isCancelled) {
        return new Bar(title, isCancelled);
    }

    void cancel(String token) {
        Bar bar = shown.get(token);
        if (bar != null) {
            bar.cancelled = true;
        }
    }

    final class Bar implements Progress, AutoCloseable {
        private final String title;
        private final BooleanSupplier isCancelled;
        private volatile long nextUpdate = System.nanoTime() + QUIET_NANOS;
        private volatile boolean cancelled;
        private String token = "";
        private boolean begun;
        private boolean closed;
        private int percentage;

        private Bar(String title, BooleanSupplier isCancelled) {
            this.title = title;
            this.isCancelled = isCancelled;
        }

        @Override
        public void report(long done, long total) {
            if (cancelled || isCancelled.getAsBoolean()) {
                throw new CancellationException();
            }
            if (editor.can().progress() && System.nanoTime() - nextUpdate > 0) {
                update(total <= 0 ? 0 : (int) (100.0 * done / total));
            }
        }

        private synchronized void update(int reached) {
            nextUpdate = System.nanoTime() + UPDATE_NANOS;
            percentage = Math.min(Math.max(percentage, reached), 99);
            if (token.isEmpty()) {
                token = "sledlens-" + tokens.incrementAndGet();
                shown.put(token, this);
                Requests.detach(editor.client().createProgress(token).thenRun(this::begin));
            } else if (begun && !closed) {
                send(Map.of("kind", "report", "percentage", percentage));
            }
        }

        private synchronized void begin() {
            send(Map.of("kind", "begin", "title", title, "cancellable", true, "percentage", percentage));
            begun = true;
            if (closed) {
                send(END);
            }
        }

        @Override
        public synchronized void close() {
            shown.remove(token);
            if (begun && !closed) {
                send(END);
            }
            closed = true;
        }

        private void send(Map<String, Object> value) {
            editor.client().notifyProgress(token, value);
        }
    }
}
