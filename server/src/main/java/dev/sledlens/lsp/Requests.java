package dev.sledlens.lsp;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.CancellableFuture;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.snapshot.SnapshotReader;
import dev.sledlens.workspace.Workspace;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Function;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.jspecify.annotations.Nullable;

/** Answers requests from the workspace, a few at a time and off the protocol's thread. */
final class Requests {
    /** Enough that a few slow requests do not hold up a quick one. The rest wait their turn. */
    static final int MAX_THREADS = 8;

    private final Executor threads = Parallel.pool("sledlens-request", MAX_THREADS);
    private final Editor editor;
    private final Workspace workspace;
    private final ProgressBars bars;
    private final Runnable awaitLoad;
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

    /** Marks a future whose failure needs no handling: the client refused something optional, or is gone. */
    static void detach(CompletableFuture<?> future) {}

    /** {@code nothing} is the answer when no build can be read. */
    <T extends @Nullable Object> CompletableFuture<T> answer(
            String title, @Nullable T nothing, Function<SnapshotReader, @Nullable T> query) {
        ResponseError refused = refusal;
        if (refused != null) {
            return CompletableFuture.failedFuture(new ResponseErrorException(refused));
        }
        CompletableFuture<T> result = new CancellableFuture<>();
        threads.execute(() -> {
            awaitLoad.run();
            try (ProgressBars.Bar bar = bars.start(title, result::isDone)) {
                // It may have been cancelled or dropped while it waited for a thread.
                bar.report(0, 1);
                result.complete(workspace.read(bar, query));
            } catch (CancellationException cancelled) {
                result.cancel(false);
            } catch (FileChangedException stillBeingWritten) {
                result.complete(nothing);
            } catch (BadInputException damage) {
                editor.log(MessageType.Warning, damage.getMessage());
                result.complete(nothing);
            } catch (RuntimeException | Error defect) {
                editor.log(MessageType.Error, "Internal error: " + defect + " at " + firstFrame(defect));
                result.completeExceptionally(defect);
            }
        });
        return result;
    }

    private static String firstFrame(Throwable defect) {
        StackTraceElement[] frames = defect.getStackTrace();
        return frames.length == 0 ? "an unknown place" : frames[0].toString();
    }
}
