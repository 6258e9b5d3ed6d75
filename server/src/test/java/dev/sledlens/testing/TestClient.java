package dev.sledlens.testing;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sledlens.lsp.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.eclipse.lsp4j.WorkspaceSymbolParams;
import org.eclipse.lsp4j.jsonrpc.Endpoint;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageServer;

/** An editor that talks JSON-RPC to a server in this process, or in a child. */
public final class TestClient implements AutoCloseable {
    private static final int PATIENCE_SECONDS = 30;
    private static final String ALL_CAPABILITIES =
            """
            {"workspace": {"configuration": true, "workspaceFolders": true,
                           "codeLens": {"refreshSupport": true}, "inlayHint": {"refreshSupport": true}},
             "textDocument": {"hover": {"contentFormat": ["markdown", "plaintext"]},
                              "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": []}}}},
             "window": {"workDoneProgress": true, "showDocument": {"support": true}, "showMessage": {}}}""";

    /** The server, with the requests of docs/protocol.md. */
    public interface Remote extends LanguageServer {
        @JsonRequest("sledlens/details")
        CompletableFuture<JsonArray> details(Map<String, Object> place);

        @JsonRequest("sledlens/hottest")
        CompletableFuture<JsonArray> hottest(Map<String, Object> limit);

        @JsonRequest("sledlens/threads")
        CompletableFuture<JsonArray> threads(Map<String, Object> nothing);

        @JsonRequest("sledlens/heat")
        CompletableFuture<JsonArray> heat(Map<String, Object> file);

        @JsonRequest("sledlens/flameGraph")
        CompletableFuture<JsonElement> flameGraph(Map<String, Object> thread);

        @JsonRequest("sledlens/recordings")
        CompletableFuture<JsonArray> recordings(Map<String, Object> nothing);
    }

    public final Inbox inbox = new Inbox();
    public final Remote server;
    /** For requests that lsp4j's types cannot spell. */
    public final Endpoint endpoint;

    public final CompletableFuture<Integer> exitStatus;

    private final ExecutorService reader = Executors.newSingleThreadExecutor();
    private final OutputStream toServer;
    private Path root;

    private TestClient(InputStream fromServer, OutputStream toServer, CompletableFuture<Integer> exitStatus) {
        this.toServer = toServer;
        this.exitStatus = exitStatus;
        Launcher<Remote> launcher = new Launcher.Builder<Remote>()
                .setLocalService(inbox)
                .setRemoteInterface(Remote.class)
                .setInput(fromServer)
                .setOutput(toServer)
                .setExecutorService(reader)
                .create();
        server = launcher.getRemoteProxy();
        endpoint = launcher.getRemoteEndpoint();
        var unused = launcher.startListening();
    }

    /** A server in this process, initialized with every capability. */
    public static TestClient start(Path... folders) {
        return inProcess().initialize(params(folders));
    }

    /** Not yet initialized. */
    public static TestClient inProcess() {
        try {
            Pipe up = Pipe.open();
            Pipe down = Pipe.open();
            CompletableFuture<Integer> exitStatus = CompletableFuture.supplyAsync(
                    () -> {
                        try (OutputStream out = Channels.newOutputStream(down.sink())) {
                            return Server.serve(Channels.newInputStream(up.source()), out);
                        } catch (IOException failure) {
                            throw new UncheckedIOException(failure);
                        }
                    },
                    work -> new Thread(work, "server").start());
            return new TestClient(
                    Channels.newInputStream(down.source()), Channels.newOutputStream(up.sink()), exitStatus);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Not yet initialized. */
    public static TestClient of(Process child, InputStream itsOutput) {
        return new TestClient(itsOutput, child.getOutputStream(), child.onExit().thenApply(Process::exitValue));
    }

    /** The parameters of a client with every standard capability, for a test to change. */
    public static InitializeParams params(Path... folders) {
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new Gson().fromJson(ALL_CAPABILITIES, ClientCapabilities.class));
        params.setWorkspaceFolders(
                Arrays.stream(folders).map(TestClient::folder).toList());
        return params;
    }

    public static WorkspaceFolder folder(Path path) {
        return new WorkspaceFolder(path.toUri().toString(), path.getFileName().toString());
    }

    public TestClient initialize(InitializeParams params) {
        List<WorkspaceFolder> folders = params.getWorkspaceFolders();
        root = folders == null || folders.isEmpty()
                ? Path.of("")
                : Path.of(URI.create(folders.get(0).getUri()));
        answer(server.initialize(params));
        server.initialized(new InitializedParams());
        return this;
    }

    /** Opens a file of the first folder. */
    public Tab open(String relative) throws IOException {
        return open(root.resolve(relative));
    }

    public Tab open(Path file) throws IOException {
        return open(file, file.toUri().toString());
    }

    public Tab open(Path file, String uri) throws IOException {
        return new Tab(this, file, uri, Files.readString(file));
    }

    public List<? extends WorkspaceSymbol> symbols(String query) {
        var found = answer(server.getWorkspaceService().symbol(new WorkspaceSymbolParams(query)));
        // Both forms look alike on the wire.
        return found.isRight()
                ? found.getRight()
                : found.getLeft().stream().map(TestClient::modern).toList();
    }

    /** The command's answer, which is JsonNull if it failed. */
    public JsonElement command(String name, Object... arguments) {
        ExecuteCommandParams params = new ExecuteCommandParams(name, List.of(arguments));
        return new Gson().toJsonTree(answer(server.getWorkspaceService().executeCommand(params)));
    }

    public JsonElement run(Command command) {
        return command(command.getCommand(), command.getArguments().toArray());
    }

    public JsonObject reextract() {
        return command("sledlens.reextract").getAsJsonObject();
    }

    public JsonObject status() {
        return command("sledlens.status").getAsJsonObject();
    }

    /** Changes the client's `sledlens` section for all folders, and tells the server to ask again. */
    public void configure(Map<String, Object> section) {
        inbox.section = folder -> section;
        server.getWorkspaceService().didChangeConfiguration(new DidChangeConfigurationParams(Map.of()));
    }

    public static <T> T answer(CompletableFuture<T> request) {
        return request.copy().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
    }

    /** Repeats assertions until they hold. */
    public static void eventually(Runnable assertions) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (true) {
            try {
                assertions.run();
                return;
            } catch (AssertionError notYet) {
                if (System.nanoTime() - deadline > 0) {
                    throw notYet;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
            }
        }
    }

    /** Goes away without a word, as an editor that crashed. */
    public void hangUp() throws IOException {
        toServer.close();
    }

    @Override
    public void close() throws IOException {
        if (!exitStatus.isDone()) {
            answer(server.shutdown());
            server.exit();
        }
        answer(exitStatus);
        hangUp();
        reader.shutdown();
        if (inbox.log.stream().anyMatch(line -> line.contains("Internal error"))) {
            throw new AssertionError(String.join("\n", inbox.log));
        }
    }

    @SuppressWarnings("deprecation")
    private static WorkspaceSymbol modern(SymbolInformation old) {
        return new WorkspaceSymbol(
                old.getName(), old.getKind(), Either.forLeft(old.getLocation()), old.getContainerName());
    }
}
