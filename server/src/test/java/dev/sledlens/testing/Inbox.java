package dev.sledlens.testing;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ApplyWorkspaceEditResponse;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;

/** All that the server has sent unasked, and how its questions are answered. */
public final class Inbox implements LanguageClient {
    /** Pop-ups, as "Warning: text". */
    public final List<String> messages = new CopyOnWriteArrayList<>();

    public final List<String> log = new CopyOnWriteArrayList<>();
    public final List<JsonObject> statuses = new CopyOnWriteArrayList<>();
    public final List<ProgressParams> progress = new CopyOnWriteArrayList<>();
    /** The URIs that the server asked to show. */
    public final List<String> shownDocuments = new CopyOnWriteArrayList<>();
    /** The latest diagnostics by URI. */
    public final Map<String, List<Diagnostic>> diagnostics = new ConcurrentHashMap<>();

    public final List<WorkspaceEdit> edits = new CopyOnWriteArrayList<>();
    public final AtomicInteger lensRefreshes = new AtomicInteger();
    public final AtomicInteger hintRefreshes = new AtomicInteger();

    /** The `sledlens` section for a folder's URI. */
    public volatile Function<String, Object> section = folder -> null;

    /** The section is not sent before this is done. */
    public volatile CompletableFuture<?> sectionReady = CompletableFuture.completedFuture(null);

    public volatile boolean pressesButtons;

    @Override
    public void showMessage(MessageParams message) {
        messages.add(message.getType() + ": " + message.getMessage());
    }

    @Override
    public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
        showMessage(request);
        return CompletableFuture.completedFuture(
                pressesButtons ? request.getActions().get(0) : null);
    }

    @Override
    public void logMessage(MessageParams message) {
        log.add(message.getType() + ": " + message.getMessage());
    }

    @JsonNotification("sledlens/status")
    public void status(JsonObject status) {
        statuses.add(status);
    }

    @Override
    public CompletableFuture<Void> createProgress(WorkDoneProgressCreateParams params) {
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void notifyProgress(ProgressParams params) {
        progress.add(params);
    }

    @Override
    public CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams params) {
        // As LSP4IJ does.
        if (!Boolean.TRUE.equals(params.getExternal())) {
            Objects.requireNonNull(params.getSelection());
        }
        shownDocuments.add(params.getUri());
        return CompletableFuture.completedFuture(new ShowDocumentResult(true));
    }

    @Override
    public CompletableFuture<ApplyWorkspaceEditResponse> applyEdit(ApplyWorkspaceEditParams params) {
        edits.add(params.getEdit());
        return CompletableFuture.completedFuture(new ApplyWorkspaceEditResponse(true));
    }

    @Override
    public void publishDiagnostics(PublishDiagnosticsParams params) {
        diagnostics.put(params.getUri(), params.getDiagnostics());
    }

    @Override
    public CompletableFuture<Void> refreshCodeLenses() {
        lensRefreshes.incrementAndGet();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<Void> refreshInlayHints() {
        hintRefreshes.incrementAndGet();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public CompletableFuture<List<Object>> configuration(ConfigurationParams params) {
        return sectionReady.thenApply(ready -> params.getItems().stream()
                .map(item -> section.apply(item.getScopeUri()))
                .toList());
    }

    @Override
    public void telemetryEvent(Object event) {
        throw new AssertionError("The server sends no telemetry");
    }
}
