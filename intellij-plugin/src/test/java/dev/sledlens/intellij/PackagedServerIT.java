package dev.sledlens.intellij;

import static org.assertj.core.api.Assertions.assertThat;

import com.intellij.openapi.project.Project;
import com.redhat.devtools.lsp4ij.LanguageServerFactory;
import com.redhat.devtools.lsp4ij.server.ProcessStreamConnectionProvider;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Does what LSP4IJ does with the installed plugin: asks it for a command line, starts that, and speaks lsp4j. */
class PackagedServerIT {
    private final BlockingQueue<MessageParams> shown = new LinkedBlockingQueue<>();

    @Test
    @Timeout(120)
    void startsFromAPathWithSpacesAndServesAProjectWithAccents(@TempDir Path folder) throws Exception {
        Path project = folder.resolve("carnet d'ordres exécutés");
        InstalledPlugin.copy(Path.of("../testdata/demo"), project);
        Process process = start(folder.resolve("Application Support/plugins"));
        try {
            var launcher =
                    LSPLauncher.createClientLauncher(new Client(), process.getInputStream(), process.getOutputStream());
            var listening = launcher.startListening();
            LanguageServer server = launcher.getRemoteProxy();
            List<String> commands =
                    initialize(server, project).getExecuteCommandProvider().getCommands();

            Object status = server.getWorkspaceService()
                    .executeCommand(new ExecuteCommandParams(ReextractAction.COMMAND, null))
                    .get();
            assertThat(status).isNotNull();
            assertThat(shown.take().getType()).isEqualTo(MessageType.Info);

            Path source = project.resolve("demo.cpp");
            List<? extends CodeLens> lenses = lenses(server, source);
            int line = Files.readAllLines(source).indexOf("int match(Order sell) {");
            assertThat(lenses)
                    .filteredOn(lens -> lens.getRange().getStart().getLine() == line)
                    .map(lens -> lens.getCommand().getTitle())
                    .contains("XRay #" + idOfMatch(project) + " · 1 entry · 1 exit · 0 tail");
            // LSP4IJ passes a click on only if the server has listed its command.
            assertThat(lenses).map(lens -> lens.getCommand().getCommand()).isSubsetOf(commands);

            server.shutdown().get();
            server.exit();
            assertThat(process.waitFor()).isZero();
            listening.get();
        } finally {
            process.destroyForcibly().waitFor();
        }
    }

    /** Starts the server as an IDE would that was itself started in the C locale. */
    private static Process start(Path pluginsFolder) throws Exception {
        try (InstalledPlugin plugin = new InstalledPlugin(pluginsFolder)) {
            var factory = (LanguageServerFactory)
                    plugin.create(plugin.elements("server").get(0), "factoryClass");
            var provider = (ProcessStreamConnectionProvider) factory.createConnectionProvider(new Project() {});
            assertThat(provider.getCommands().get(0)).startsWith(System.getProperty("java.home"));
            assertThat(Path.of(provider.getWorkingDirectory())).isEqualTo(pluginsFolder.resolve("sledlens/server"));

            ProcessBuilder builder = new ProcessBuilder(provider.getCommands())
                    .directory(new File(provider.getWorkingDirectory()))
                    .redirectError(ProcessBuilder.Redirect.INHERIT);
            builder.environment().put("LC_ALL", "C");
            builder.environment().putAll(provider.getUserEnvironmentVariables());
            return builder.start();
        }
    }

    private static ServerCapabilities initialize(LanguageServer server, Path project) throws Exception {
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(project.toUri().toString(), "demo")));
        ServerCapabilities capabilities = server.initialize(params).get().getCapabilities();
        server.initialized(new InitializedParams());
        return capabilities;
    }

    private static List<? extends CodeLens> lenses(LanguageServer server, Path source) throws Exception {
        String uri = source.toUri().toString();
        server.getTextDocumentService()
                .didOpen(new DidOpenTextDocumentParams(new TextDocumentItem(uri, "cpp", 1, Files.readString(source))));
        return server.getTextDocumentService()
                .codeLens(new CodeLensParams(new TextDocumentIdentifier(uri)))
                .get();
    }

    /** The ID that llvm-xray gave. */
    private static String idOfMatch(Path project) throws IOException {
        return Pattern.compile("id: (\\d+),.*'match\\(Order\\)'")
                .matcher(Files.readString(project.resolve("demo.yaml")))
                .results()
                .findFirst()
                .orElseThrow()
                .group(1);
    }

    private final class Client implements LanguageClient {
        @Override
        public void showMessage(MessageParams message) {
            shown.add(message);
        }

        @Override
        public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
            shown.add(request);
            return CompletableFuture.completedFuture(null);
        }

        @Override
        public void logMessage(MessageParams message) {}

        @Override
        public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {}

        @Override
        public void telemetryEvent(Object event) {}
    }
}
