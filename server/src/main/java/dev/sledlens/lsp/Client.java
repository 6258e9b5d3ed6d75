package dev.sledlens.lsp;

import com.google.gson.JsonArray;
import dev.sledlens.overlay.Status;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.ApplyWorkspaceEditParams;
import org.eclipse.lsp4j.ConfigurationParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.jspecify.annotations.Nullable;

/** The requests and notifications that the server sends. */
final class Client {
    private static final JsonRpcMethod CONFIGURATION =
            JsonRpcMethod.request("workspace/configuration", JsonArray.class);
    private static final JsonRpcMethod SHOW_MESSAGE =
            JsonRpcMethod.request("window/showMessageRequest", MessageActionItem.class);

    /** The requests whose results are used, with the types into which those are parsed. */
    static final List<JsonRpcMethod> SIGNATURES = List.of(CONFIGURATION, SHOW_MESSAGE);

    private final Endpoint remote;

    Client(Endpoint remote) {
        this.remote = remote;
    }

    /** The one notification that we add to the protocol. */
    void status(Status status) {
        remote.notify("sledlens/status", status);
    }

    void showMessage(MessageParams params) {
        remote.notify("window/showMessage", params);
    }

    void logMessage(MessageParams params) {
        remote.notify("window/logMessage", params);
    }

    void publishDiagnostics(PublishDiagnosticsParams params) {
        remote.notify("textDocument/publishDiagnostics", params);
    }

    /** Not lsp4j's classes, whose adapters would be made while the first lens waits. */
    void notifyProgress(String token, Map<String, Object> value) {
        remote.notify("$/progress", Map.of("token", token, "value", value));
    }

    CompletableFuture<?> createProgress(String token) {
        return remote.request("window/workDoneProgress/create", Map.of("token", token));
    }

    CompletableFuture<?> showDocument(ShowDocumentParams params) {
        return remote.request("window/showDocument", params);
    }

    CompletableFuture<?> applyEdit(ApplyWorkspaceEditParams params) {
        return remote.request("workspace/applyEdit", params);
    }

    CompletableFuture<?> refreshCodeLenses() {
        return remote.request("workspace/codeLens/refresh", null);
    }

    CompletableFuture<?> refreshInlayHints() {
        return remote.request("workspace/inlayHint/refresh", null);
    }

    CompletableFuture<@Nullable MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
        return remote.request(SHOW_MESSAGE.getMethodName(), params).thenApply(choice -> (MessageActionItem) choice);
    }

    /** One value for each item that is asked for. */
    CompletableFuture<@Nullable JsonArray> configuration(ConfigurationParams params) {
        return remote.request(CONFIGURATION.getMethodName(), params).thenApply(values -> (JsonArray) values);
    }
}
