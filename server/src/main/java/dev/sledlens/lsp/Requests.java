package dev.sledlens.lsp;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.workspace.Snapshot;
import dev.sledlens.workspace.Workspace;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Answers each request on a thread of its own and from one snapshot, whatever happens to the files meanwhile. */
final class Requests {
    private static final int MAX_ATTEMPTS = 3;

    /** Reads an answer from a snapshot. */
    interface Query<T extends @Nullable Object> {
        @Nullable
        T answer(Snapshot snapshot, Progress progress);
    }

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "sledlens-request");
        thread.setDaemon(true);
        return thread;
    });
    private final Editor editor;
    private final Workspace workspace;
    private final ProgressBars bars;
    private final Runnable awaitLoad;
    private final AtomicInteger running = new AtomicInteger();
    private final AtomicBoolean answered = new AtomicBoolean();
    private volatile @Nullable ResponseError refusal =
            new ResponseError(ResponseErrorCode.ServerNotInitialized, "initialize must come first", null);

    Requests(Editor editor, Workspace workspace, ProgressBars bars, Runnable awaitLoad) {
        this.editor = editor;
        this.workspace = workspace;
        this.bars = bars;
        this.awaitLoad = awaitLoad;
    }

    void open() {
        refusal = null;
    }

    void shutDown() {
        refusal = new ResponseError(ResponseErrorCode.InvalidRequest, "the server was shut down", null);
    }

    /** Whether a request has been worked on since the last call. */
    boolean wasBusy() {
        return answered.getAndSet(false) || running.get() > 0;
    }

    /** Marks a future whose failure needs no handling: the client refused something optional, or is gone. */
    static void detach(CompletableFuture<?> future) {}

    /** {@code nothing} is the answer when no build can be read. */
    <T extends @Nullable Object> CompletableFuture<T> answer(String title, @Nullable T nothing, Query<T> query) {
        ResponseError refused = refusal;
        if (refused != null) {
            return CompletableFuture.failedFuture(new ResponseErrorException(refused));
        }
        CompletableFuture<T> result = new CompletableFuture<>();
        threads.execute(() -> {
            awaitLoad.run();
            running.incrementAndGet();
            try (ProgressBars.Bar bar = bars.start(title, result::isCancelled)) {
                result.complete(attempt(nothing, query, bar));
            } catch (CancellationException cancelled) {
                result.cancel(false);
            } catch (RuntimeException | Error defect) {
                editor.log(MessageType.Error, "Internal error: " + defect + " at " + firstFrame(defect));
                result.completeExceptionally(defect);
            } finally {
                answered.set(true);
                running.decrementAndGet();
            }
        });
        return result;
    }

    @SuppressWarnings("ReferenceEquality") // A snapshot is replaced, never changed.
    private <T extends @Nullable Object> @Nullable T attempt(@Nullable T nothing, Query<T> query, Progress progress) {
        for (int attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
            Snapshot snapshot = workspace.snapshot();
            try {
                return query.answer(snapshot, progress);
            } catch (FileChangedException overwritten) {
                if (workspace.snapshot() == snapshot) {
                    workspace.catchUp().exceptionally(failure -> snapshot).join();
                }
            } catch (BadInputException damage) {
                editor.log(MessageType.Warning, damage.getMessage());
                return nothing;
            }
        }
        return nothing;
    }

    private static String firstFrame(Throwable defect) {
        StackTraceElement[] frames = defect.getStackTrace();
        return frames.length == 0 ? "an unknown place" : frames[0].toString();
    }
}
