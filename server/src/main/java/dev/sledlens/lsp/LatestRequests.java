package dev.sledlens.lsp;

import dev.sledlens.bytes.Progress;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Supplier;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * Drops a request about a file when the editor asks the same about a newer text, as it does with every key. The
 * requests of one kind and file also take turns, so that fast typing does not hold many versions in memory.
 */
final class LatestRequests {
    /** The requests of one kind about one file. */
    static final class Queue {
        /** Longer than the time between two keys of a word, and shorter than it takes to show a progress bar. */
        private static final long PAUSE_MILLIS = 200;

        private static final long PAUSE_STEP_MILLIS = 10;
        private static final long SLOW_MILLIS = 20;

        /** The first answer for a file, and the first after an edit, are slow although the next are not. */
        private static final int SLOW_STREAK = 3;

        private final List<CompletableFuture<?>> pending = new ArrayList<>();
        private @Nullable SourceText text;
        /** Whether the last request was dropped or cancelled: the user types faster than we answer. */
        private volatile boolean overtaken;
        /** Whether the last few answers all took long to work out. */
        private volatile boolean slow;

        private int slowInARow;

        /** Starts a request. For the protocol's thread. */
        @SuppressWarnings("ReferenceEquality") // Each edit makes a new text.
        <T extends @Nullable Object> CompletableFuture<T> add(
                @Nullable SourceText askedAbout, Supplier<CompletableFuture<T>> start) {
            if (askedAbout != text) {
                ResponseError outdated =
                        new ResponseError(ResponseErrorCode.ContentModified, "the text has changed", null);
                pending.forEach(older -> older.completeExceptionally(new ResponseErrorException(outdated)));
            }
            overtaken = !pending.isEmpty() && pending.get(pending.size() - 1).isCompletedExceptionally();
            pending.removeIf(CompletableFuture::isDone);
            text = askedAbout;
            CompletableFuture<T> request = start.get();
            pending.add(request);
            return request;
        }

        /** Does a request's work, unless {@code progress} says first that it was dropped. Slow work waits for a pause in the typing. */
        <T extends @Nullable Object> T inTurn(Progress progress, Supplier<T> work) {
            for (long waited = 0; overtaken && slow && waited < PAUSE_MILLIS; waited += PAUSE_STEP_MILLIS) {
                progress.report(0, 1);
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(PAUSE_STEP_MILLIS));
            }
            synchronized (this) {
                progress.report(0, 1);
                long start = System.nanoTime();
                T answer = work.get();
                slowInARow =
                        System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(SLOW_MILLIS) ? slowInARow + 1 : 0;
                slow = slowInARow >= SLOW_STREAK;
                return answer;
            }
        }
    }

    /** By file and kind. A record as the key would cost the first lens 30 ms, to link its equals. */
    private final Map<Map.Entry<Path, String>, Queue> queues = new HashMap<>();

    /** For the protocol's thread. */
    Queue of(Path file, String kind) {
        return queues.computeIfAbsent(Map.entry(file, kind), unused -> new Queue());
    }

    /** For the protocol's thread. */
    void forget(Path file) {
        queues.keySet().removeIf(key -> key.getKey().equals(file));
    }
}
