package dev.sledlens.lsp;

import com.google.gson.JsonElement;
import dev.sledlens.bytes.Parallel;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Logger;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.json.JsonRpcMethod;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageProducer;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.jspecify.annotations.Nullable;

/** The language server's life: from the handshake until the client says exit, closes its end or dies. */
public final class Server {
    /** What the server reads of the parameters of initialize. Clients without workspace folders send only a root. */
    public record Handshake(
            @Nullable Integer processId,
            @Nullable String rootUri,
            @Nullable String rootPath,
            @Nullable List<WorkspaceFolder> workspaceFolders,
            @Nullable JsonElement capabilities,
            @Nullable JsonElement initializationOptions) {}

    /** A logger that nothing holds is collected, and its filter with it. */
    private final Logger protocolLog = Logger.getLogger(RemoteEndpoint.class.getName());

    private final Session session = new Session();
    private final WorkspaceFeatures workspace = new WorkspaceFeatures(session);
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private volatile boolean shutDown;

    private Server() {
        // A cancellation often crosses its answer, which lsp4j would report as a warning.
        protocolLog.setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unmatched cancel"));
    }

    /** Serves one client, and returns the exit status that the protocol prescribes. */
    public static int serve(InputStream in, OutputStream out) {
        Preloading.start();
        Server server = new Server();
        MethodTable methods = server.methods();
        Map<String, JsonRpcMethod> signatures = new HashMap<>(methods.signatures());
        Client.SIGNATURES.forEach(method -> signatures.put(method.getMethodName(), method));
        MessageJsonHandler json = new MessageJsonHandler(signatures);
        RemoteEndpoint remote = new RemoteEndpoint(new MessageWriter(out, json), methods, Server::asError);
        json.setMethodProvider(remote);
        remote.setJsonHandler(json);
        server.session.editor.connect(new Client(remote));
        server.session.workspace.start();
        Parallel.start(() -> server.listen(new StreamMessageProducer(in, json, remote), remote));
        int status = server.exitStatus.join();
        server.session.workspace.close();
        return status;
    }

    private MethodTable methods() {
        MethodTable methods = new MethodTable();
        methods.addRequest("initialize", Handshake.class, this::initialize);
        methods.addNotification("initialized", session::initialized);
        methods.addRequest("shutdown", this::shutdown);
        methods.addNotification("exit", this::exit);
        methods.addNotification(
                "window/workDoneProgress/cancel", WorkDoneProgressCancelParams.class, this::cancelProgress);
        methods.addRequest("sledlens/details", ProtocolItem.UriLine.class, this::details);
        new TextFeatures(session).addTo(methods);
        workspace.addTo(methods);
        new TraceFeatures(session).addTo(methods);
        new BaselineFeatures(session).addTo(methods);
        return methods;
    }

    /** A refusal is no fault of the server, however it is wrapped. */
    private static ResponseError asError(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ResponseErrorException refusal) {
                return refusal.getResponseError();
            }
        }
        return RemoteEndpoint.DEFAULT_EXCEPTION_HANDLER.apply(thrown);
    }

    private void listen(StreamMessageProducer messages, RemoteEndpoint remote) {
        try {
            messages.listen(remote);
        } finally {
            exit();
        }
    }

    private CompletableFuture<Map<String, Object>> initialize(Handshake params) {
        session.editor.setAbilities(ClientAbilities.of(Params.required(params).capabilities()));
        List<Path> folders = workspace.paths(params.workspaceFolders());
        session.editor.uris.learn(params.rootUri());
        Path root = Uris.toPath(params.rootUri());
        if (root == null && params.rootPath() != null) {
            root = Path.of(params.rootPath()).toAbsolutePath().normalize();
        }
        session.requests.open();
        session.configuration.initialize(
                folders.isEmpty() && root != null ? List.of(root) : folders, params.initializationOptions());
        // Before the answer: a process that is gone later could not be told from one in another container.
        exitWith(params.processId());
        return CompletableFuture.completedFuture(Map.of(
                "capabilities",
                capabilities(),
                "serverInfo",
                new ServerInfo("Sledlens", Server.class.getPackage().getImplementationVersion())));
    }

    /** Not lsp4j's class, whose hundred types would each be inspected before the first lens. */
    private static Map<String, Object> capabilities() {
        return Map.of(
                "textDocumentSync", Map.of("openClose", true, "change", TextDocumentSyncKind.Incremental, "save", true),
                "codeLensProvider", Map.of("resolveProvider", false),
                "hoverProvider", true,
                "callHierarchyProvider", true,
                "inlayHintProvider", true,
                "codeActionProvider", true,
                "workspaceSymbolProvider", true,
                "executeCommandProvider", Map.of("commands", Commands.ALL),
                "workspace", Map.of("workspaceFolders", Map.of("supported", true, "changeNotifications", true)));
    }

    /** A child that the editor started may hold our input open after the editor has died. */
    private void exitWith(@Nullable Integer clientProcess) {
        if (clientProcess != null) {
            ProcessHandle.of(clientProcess)
                    .ifPresent(client -> Requests.detach(client.onExit().thenRun(this::exit)));
        }
    }

    private CompletableFuture<List<ProtocolItem>> details(ProtocolItem.UriLine place) {
        return session.details(Params.required(place).uri(), place.line())
                .thenApply(items -> ProtocolItem.of(items, session.editor.uris));
    }

    private void cancelProgress(WorkDoneProgressCancelParams params) {
        session.bars.cancel(String.valueOf(params.getToken().get()));
    }

    private CompletableFuture<@Nullable Object> shutdown() {
        shutDown = true;
        session.requests.shutDown();
        return CompletableFuture.completedFuture(null);
    }

    private void exit() {
        exitStatus.complete(shutDown ? 0 : 1);
    }
}
