package dev.sledlens.lsp;

import dev.sledlens.bytes.Parallel;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.logging.Logger;
import org.eclipse.lsp4j.CodeLensOptions;
import org.eclipse.lsp4j.ExecuteCommandOptions;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.RemoteEndpoint;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The language server's life: from the handshake until the client says exit, closes its end or dies. */
public final class Server implements LanguageServer {
    private final Session session = new Session();
    private final TextFeatures text = new TextFeatures(session);
    private final WorkspaceFeatures workspace = new WorkspaceFeatures(session);
    private final CompletableFuture<Integer> exitStatus = new CompletableFuture<>();
    private volatile boolean shutDown;

    private Server() {}

    /** Serves one client, and returns the exit status that the protocol prescribes. */
    public static int serve(InputStream in, OutputStream out) {

        Preloading.start();
        Server server = new Server();
        Launcher<Client> launcher = new Launcher.Builder<Client>()
                .setLocalServices(
                        List.of(server, new TraceFeatures(server.session), new BaselineFeatures(server.session)))
                .setClassLoader(Server.class.getClassLoader())
                .setRemoteInterface(Client.class)
                .setInput(in)
                .setOutput(out)
                .wrapMessages(MessageWriter::wrap)
                .setExceptionHandler(Server::asError)
                .create();
        // A cancellation often crosses its answer, which lsp4j would report as a warning.
        Logger.getLogger(RemoteEndpoint.class.getName())
                .setFilter(entry -> !String.valueOf(entry.getMessage()).startsWith("Unmatched cancel"));
        server.session.editor.connect(launcher.getRemoteProxy());
        server.session.workspace.start();
        Future<Void> listening = launcher.startListening();
        Parallel.start(() -> server.exitAfter(listening));
        int status = server.exitStatus.join();
        server.session.workspace.close();
        return status;
    }

    /** lsp4j's services throw for each request that we do not offer, which is no fault of the server. */
    private static ResponseError asError(Throwable thrown) {
        for (Throwable cause = thrown; cause != null; cause = cause.getCause()) {
            if (cause instanceof ResponseErrorException refusal) {
                return refusal.getResponseError();
            }
            if (cause instanceof UnsupportedOperationException) {
                return new ResponseError(
                        ResponseErrorCode.MethodNotFound, "Sledlens does not offer this request", null);
            }
        }
        return RemoteEndpoint.DEFAULT_EXCEPTION_HANDLER.apply(thrown);
    }

    private void exitAfter(Future<Void> listening) {
        try {
            listening.get();
        } catch (InterruptedException | ExecutionException broken) {
            shutDown = false;
        }
        exit();
    }

    @Override
    @SuppressWarnings("deprecation") // Clients without workspace folders send only rootUri or rootPath.
    public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
        session.editor.setAbilities(ClientAbilities.of(Params.required(params).getCapabilities()));
        List<Path> folders = workspace.paths(params.getWorkspaceFolders());
        session.editor.uris.learn(params.getRootUri());
        Path root = Uris.toPath(params.getRootUri());
        if (root == null && params.getRootPath() != null) {
            root = Path.of(params.getRootPath()).toAbsolutePath().normalize();
        }
        session.requests.open();
        session.configuration.initialize(
                folders.isEmpty() && root != null ? List.of(root) : folders, params.getInitializationOptions());
        // Before the answer: a process that is gone later could not be told from one in another container.
        exitWith(params.getProcessId());
        return CompletableFuture.completedFuture(new InitializeResult(
                capabilities(),
                new ServerInfo("Sledlens", Server.class.getPackage().getImplementationVersion())));
    }

    private static ServerCapabilities capabilities() {
        TextDocumentSyncOptions sync = new TextDocumentSyncOptions();
        sync.setOpenClose(true);
        sync.setChange(TextDocumentSyncKind.Incremental);
        sync.setSave(true);
        WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
        folders.setSupported(true);
        folders.setChangeNotifications(true);
        ServerCapabilities capabilities = new ServerCapabilities();
        capabilities.setTextDocumentSync(sync);
        capabilities.setCodeLensProvider(new CodeLensOptions(false));
        capabilities.setHoverProvider(true);
        capabilities.setCallHierarchyProvider(true);
        capabilities.setInlayHintProvider(true);
        capabilities.setCodeActionProvider(true);
        capabilities.setWorkspaceSymbolProvider(true);
        capabilities.setExecuteCommandProvider(new ExecuteCommandOptions(Commands.ALL));
        capabilities.setWorkspace(new WorkspaceServerCapabilities(folders));
        return capabilities;
    }

    @Override
    public void initialized(InitializedParams params) {
        session.initialized();
    }

    /** A child that the editor started may hold our input open after the editor has died. */
    private void exitWith(@Nullable Integer clientProcess) {
        if (clientProcess != null) {
            ProcessHandle.of(clientProcess)
                    .ifPresent(client -> Requests.detach(client.onExit().thenRun(this::exit)));
        }
    }

    @JsonRequest("sledlens/details")
    public CompletableFuture<List<ProtocolItem>> details(ProtocolItem.UriLine place) {
        return session.details(Params.required(place).uri(), place.line())
                .thenApply(items -> ProtocolItem.of(items, session.editor.uris));
    }

    @Override
    public void cancelProgress(WorkDoneProgressCancelParams params) {
        session.bars.cancel(String.valueOf(params.getToken().get()));
    }

    /** There is no trace of our own to turn on, and lsp4j's default throws. */
    @Override
    public void setTrace(SetTraceParams params) {}

    @Override
    public CompletableFuture<@Nullable Object> shutdown() {
        shutDown = true;
        session.requests.shutDown();
        return CompletableFuture.completedFuture(null);
    }

    @Override
    public void exit() {
        exitStatus.complete(shutDown ? 0 : 1);
    }

    @Override
    public TextDocumentService getTextDocumentService() {
        return text;
    }

    @Override
    public WorkspaceService getWorkspaceService() {
        return workspace;
    }
}
