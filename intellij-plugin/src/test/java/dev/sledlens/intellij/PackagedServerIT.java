package dev.sledlens.intellij;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.intellij.execution.configurations.GeneralCommandLine;
import com.redhat.devtools.lsp4ij.LanguageServerFactory;
import com.redhat.devtools.lsp4ij.server.OSProcessStreamConnectionProvider;
import dev.sledlens.intellij.Protocol.Place;
import dev.sledlens.intellij.Protocol.Report;
import dev.sledlens.intellij.ScriptedIde.Console;
import dev.sledlens.intellij.ScriptedIde.Copied;
import dev.sledlens.intellij.ScriptedIde.Notice;
import dev.sledlens.intellij.ScriptedIde.PickList;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.ShowDocumentCapabilities;
import org.eclipse.lsp4j.ShowDocumentParams;
import org.eclipse.lsp4j.ShowDocumentResult;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Does what LSP4IJ does with the installed plugin: asks it for a command line, starts that, and speaks lsp4j. */
@Timeout(120)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PackagedServerIT {
    private final BlockingQueue<MessageParams> shown = new LinkedBlockingQueue<>();
    private final BlockingQueue<ShowDocumentParams> documents = new LinkedBlockingQueue<>();
    private final BlockingQueue<Report> statuses = new LinkedBlockingQueue<>();

    private Path project;
    private Path serverFolder;
    private InstalledPlugin plugin;
    private Process process;
    private Protocol server;
    private List<String> serverCommands;
    private int lineOfMatch;
    private CodeLens lensOfMatch;
    private ScriptedIde ide;

    @BeforeAll
    @Timeout(120)
    void startFromAPathWithSpacesOnAProjectWithAccents(@TempDir Path folder) throws Exception {
        project = folder.resolve("carnet d'ordres exécutés");
        InstalledPlugin.copy(Path.of("../testdata/demo"), project);
        plugin = new InstalledPlugin(folder.resolve("Application Support/plugins"));
        serverFolder = folder.resolve("Application Support/plugins/sledlens/server");
        OSProcessStreamConnectionProvider provider = provider();
        process = provider.getCommandLine()
                .toProcessBuilder()
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        Launcher<Protocol> launcher = Launcher.createLauncher(
                new Lsp4ij(), Protocol.class, process.getInputStream(), process.getOutputStream());
        var unused = launcher.startListening();
        server = launcher.getRemoteProxy();

        InitializeParams params = new InitializeParams();
        WindowClientCapabilities window = new WindowClientCapabilities();
        window.setShowDocument(new ShowDocumentCapabilities(true));
        params.setCapabilities(new ClientCapabilities(null, null, window, provider.getExperimentalFeaturesPOJO()));
        params.setWorkspaceFolders(List.of(new WorkspaceFolder(project.toUri().toString(), "demo")));
        serverCommands = server.initialize(params)
                .get()
                .getCapabilities()
                .getExecuteCommandProvider()
                .getCommands();
        server.initialized(new InitializedParams());

        Path source = project.resolve("demo.cpp");
        lineOfMatch = Files.readAllLines(source).indexOf("int match(Order sell) {");
        lensOfMatch = lenses(server, source).stream()
                .filter(lens -> lens.getRange().getStart().getLine() == lineOfMatch)
                .findFirst()
                .orElseThrow();
    }

    @BeforeEach
    void forgetWhatWasShown() {
        ide = new ScriptedIde(server);
        List.of(shown, documents, statuses).forEach(BlockingQueue::clear);
    }

    @AfterAll
    @Timeout(120)
    void stop() throws Exception {
        try {
            server.shutdown().get();
            server.exit();
            assertThat(process.waitFor()).isZero();
            awaitClassArchive();
        } finally {
            process.destroyForcibly().waitFor();
            plugin.close();
        }
    }

    @Test
    void theServerRunsOnTheIdesJavaAndLaterWithAClassArchive() throws Exception {
        awaitClassArchive();
        GeneralCommandLine commandLine = provider().getCommandLine();

        assertThat(commandLine.getCharset()).isEqualTo(UTF_8);
        assertThat(commandLine.toProcessBuilder().directory()).isEqualTo(serverFolder.toFile());
        List<String> command = new ArrayList<>(commandLine.toProcessBuilder().command());
        assertThat(command.get(0)).startsWith(System.getProperty("java.home"));
        // With -Xshare:on, Java ends if it cannot use the archive.
        command.add(1, "-Xshare:on");
        command.set(command.size() - 1, "--version");
        assertThat(command).contains("-XX:SharedArchiveFile=" + serverFolder.resolve("sledlens.jsa"));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
    }

    @Test
    void optionsForOtherJavaProgramsAreSetAside() {
        assertThat(new ServerJar(serverFolder, Map.of("JAVA_TOOL_OPTIONS", "-Xmx1m", "LC_ALL", "C", "HOME", "/h"))
                        .environment())
                .containsAllEntriesOf(Map.of("HOME", "/h", "LC_ALL", "C.UTF-8", "SLEDLENS_USER_LC_ALL", "=C"))
                .containsEntry("SLEDLENS_USER_JAVA_TOOL_OPTIONS", "=-Xmx1m")
                .doesNotContainKey("JAVA_TOOL_OPTIONS");
    }

    @Test
    void reextractSaysWhatItFound() throws Exception {
        ide.menu("Reextract");

        assertThat(shown.take().getType()).isEqualTo(MessageType.Info);
    }

    @Test
    void aClickOnALensOpensAPickList() throws Exception {
        Command click = LensAction.redirected(lensOfMatch).getCommand();
        assertThat(click.getTitle()).isEqualTo("XRay #" + idOfMatch(project) + " · 1 entry · 1 exit · 0 tail");
        // LSP4IJ prefers a command that the server has listed to an action.
        assertThat(serverCommands).doesNotContain(click.getCommand());
        assertThat(plugin.elements("action"))
                .map(action -> action.getAttribute("id"))
                .contains(click.getCommand());

        String uri = ((JsonElement) click.getArguments().get(0)).getAsString();
        new Dialogue(server, ide)
                .showLens(new Place(uri, ((JsonElement) click.getArguments().get(1)).getAsInt()));

        PickList list = ide.next(PickList.class);
        assertThat(list.title()).contains("match(Order)");
        assertThat(list.rows()).map(Ide.Choice::label).startsWith("entry", "exit");
        list.choose("Copy linkage name");
        assertThat(ide.next(Copied.class).text()).isEqualTo("_Z5match5Order");
    }

    @Test
    void goToIdOpensTheFunction() throws Exception {
        ide.typed = " " + idOfMatch(project);
        ide.menu("GoToId");
        assertThat(ide.next(Place.class))
                .isEqualTo(new Place(project.resolve("demo.cpp").toUri().toString(), lineOfMatch));

        ide.typed = "Book<";
        ide.menu("GoToId");
        assertThat(ide.next(PickList.class).rows()).hasSizeGreaterThan(1).allMatch(row -> row.label()
                .contains("Book<"));

        ide.typed = "9999";
        ide.menu("GoToId");
        assertThat(ide.next(Notice.class).text()).startsWith("No function");
    }

    @Test
    void selectBinaryAndToggleReachTheStatusWidget() throws Exception {
        String demo = project.resolve("demo").toString();
        ide.menu("SelectBinary");
        PickList list = ide.next(PickList.class);
        list.choose(demo);
        awaitStatus(status -> demo.equals(status.selected()));
        list.choose("All binaries");
        awaitStatus(status -> status.selected() == null);

        ide.menu("ToggleOverlay");
        TestProject window = new TestProject(true);
        ProjectState.of(window).status = awaitStatus(status -> !status.overlay());
        assertThat(new StatusWidget(window).getText())
                .startsWith("Sledlens: demo · ")
                .endsWith("overlay off");
        ide.menu("ToggleOverlay");
        awaitStatus(Report::overlay);
    }

    @Test
    void aTraceIsLoadedRankedAndCleared() throws Exception {
        ide.typed = project.resolve("xray-log.demo").toString();
        ide.menu("LoadTrace");
        awaitStatus(status -> ide.typed.equals(status.trace()));

        ide.menu("Hottest");
        ide.next(PickList.class).choose("#" + idOfMatch(project) + " match");
        assertThat(ide.next(Place.class).line()).isEqualTo(lineOfMatch);

        ide.menu("ClearTrace");
        awaitStatus(status -> status.trace() == null);
        ide.menu("Hottest");
        assertThat(ide.next(Notice.class).text()).startsWith("No trace");
    }

    @Test
    void whatRecordLeavesIsLoadedAndCanBeSeenAsAFlameGraphAndPinned() throws Exception {
        ide.typed = "one two";
        ide.menu("RecordTrace");
        Console console = ide.next(Console.class);
        assertThat(console.folder()).isEqualTo(project.toString());
        assertThat(console.arguments())
                .startsWith("record", "-o")
                .endsWith("--", project.resolve("demo").toString(), "one", "two");

        Path log = Path.of(console.arguments().get(2));
        Files.createDirectories(log.getParent());
        Files.copy(project.resolve("xray-log.demo"), log);
        console.ended().run();
        awaitStatus(status -> log.toString().equals(status.trace()));

        ide.menu("FlameGraph");
        ShowDocumentParams page = documents.take();
        assertThat(page.getExternal()).isTrue();
        assertThat(Path.of(URI.create(page.getUri()))).content(UTF_8).contains("parse_order");

        ide.menu("PinBaseline");
        awaitStatus(status -> status.baseline() != null);
        ide.menu("LargestChanges");
        assertThat(ide.next(Notice.class).text()).contains("no function differs");
        ide.menu("ClearBaseline");
        awaitStatus(status -> status.baseline() == null);
        ide.menu("ClearTrace");
        awaitStatus(status -> status.trace() == null);
    }

    @Test
    void theStatusAndTheChangesOfARebuildAreShown() throws Exception {
        ide.menu("Status");
        assertThat(nextText()).contains(project.getFileName().toString(), "functions");

        ide.menu("ShowChanges");
        assertThat(nextText()).containsIgnoringCase("rebuil");
    }

    /** What the server shows next, as a message or as a document. */
    private String nextText() throws Exception {
        while (shown.isEmpty() && documents.isEmpty()) {
            Thread.sleep(20);
        }
        return shown.isEmpty()
                ? Files.readString(Path.of(URI.create(documents.take().getUri())))
                : shown.take().getMessage();
    }

    private OSProcessStreamConnectionProvider provider() throws Exception {
        var factory =
                (LanguageServerFactory) plugin.create(plugin.elements("server").get(0), "factoryClass");
        return (OSProcessStreamConnectionProvider) factory.createConnectionProvider(new TestProject(true));
    }

    private void awaitClassArchive() throws Exception {
        while (!Set.of(serverFolder.toFile().list()).equals(Set.of("jvm.options", "sledlens.jar", "sledlens.jsa"))) {
            Thread.sleep(100);
        }
    }

    private Report awaitStatus(Predicate<Report> wanted) throws InterruptedException {
        Report status = statuses.take();
        while (!wanted.test(status)) {
            status = statuses.take();
        }
        return status;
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

    public final class Lsp4ij implements LanguageClient {
        @JsonNotification("sledlens/status")
        public void status(Report status) {
            statuses.add(status);
        }

        @Override
        public CompletableFuture<ShowDocumentResult> showDocument(ShowDocumentParams params) {
            documents.add(params);
            return CompletableFuture.completedFuture(new ShowDocumentResult(true));
        }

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
