package dev.sledlens.lsp;

import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/**
 * Drops a request about a file when the editor asks the same about a newer text, as it does with every key. The
 * requests of one kind and file also take turns, so that fast typing does not hold many versions in memory.
 */
final class LatestRequests {
    private record Key(Path file, String kind) {}

    /** The requests of one kind about one file. The one that works on its answer holds this object's monitor. */
    static final class Queue {
        private final List<CompletableFuture<?>> pending = new ArrayList<>();
        private @Nullable SourceText text;

        /** For the protocol's thread. */
        @SuppressWarnings("ReferenceEquality") // Each edit makes a new text.
        void add(@Nullable SourceText askedAbout, CompletableFuture<?> request) {
            if (askedAbout != text) {
                ResponseError outdated =
                        new ResponseError(ResponseErrorCode.ContentModified, "the text has changed", null);
                pending.forEach(older -> older.completeExceptionally(new ResponseErrorException(outdated)));
            }
            pending.removeIf(CompletableFuture::isDone);
            pending.add(request);
            text = askedAbout;
        }
    }

    private final Map<Key, Queue> queues = new HashMap<>();

    /** For the protocol's thread. */
    Queue of(Path file, String kind) {
        return queues.computeIfAbsent(new Key(file, kind), unused -> new Queue());
    }

    /** For the protocol's thread. */
    void forget(Path file) {
        queues.keySet().removeIf(key -> key.file().equals(file));
    }
}
