package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCancelParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Clients of all abilities, and the server's life from the handshake to its exit. */
@SuppressWarnings("deprecation")
class ClientsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"rootUri", "rootPath", "no root"})
    void aClientWithoutCapabilitiesIsServedAndAskedNothing(String root) throws IOException {
        Project project = new Project(folder)
                .put("workspace/calc.cpp", "src/calc.cpp")
                .put("workspace/calc", "build/calc")
                .write(".git/HEAD", "");
        InitializeParams params = new InitializeParams();
        params.setCapabilities(new ClientCapabilities());
        params.setRootUri(root.equals("rootUri") ? folder.toUri().toString() : null);
        params.setRootPath(root.equals("rootPath") ? folder.toString() : null);
        TestClient client = TestClient.inProcess();
        List<String> asked = new CopyOnWriteArrayList<>();
        client.inbox.section = asked::add;
        try (client) {
            client.initialize(params);
            if (!root.equals("no root")) {
                assertThat(client.symbols("#3")).hasSize(1);
            }
            Tab calc = client.open(project.path("src/calc.cpp"));
            assertThat(calc.lensesAt("int sum")).containsExactly("XRay #3 · 1 entry · 1 exit · 0 tail");
            assertThat(calc.hover("sum(")).contains("_Z3sumi");

            project.put("workspace/calc-next", "build/calc");
            client.reextract();

            assertThat(client.inbox.messages).singleElement().asString().contains("11 changed ID");
            assertThat(asked).isEmpty();
            assertThat(client.inbox.lensRefreshes).hasValue(0);
            assertThat(client.inbox.statuses).isEmpty();
        }
    }

    @Test
    void aLongListIsAFileThatTheClientOpensOrIsToldOf() throws IOException {
        String list = "line\n".repeat(50);
        try (TestClient client = TestClient.start(folder)) {
            client.command("sledlens.showText", list);
            eventually(() -> assertThat(client.inbox.shownDocuments).hasSize(1));
            assertThat(Path.of(URI.create(client.inbox.shownDocuments.get(0)))).hasContent(list);
        }
        InitializeParams params = TestClient.params(folder);
        params.getCapabilities().setWindow(null);
        try (TestClient client = TestClient.inProcess().initialize(params)) {
            client.command("sledlens.showText", list);
            assertThat(Path.of(client.inbox.messages.get(0).split("The whole list is in ", 2)[1]))
                    .hasContent(list);
            assertThat(client.inbox.shownDocuments).isEmpty();
        }
    }

    @Test
    void aClientWithoutMarkdownGetsPlainText() throws IOException {
        InitializeParams params = TestClient.params(Project.calc(folder).root());
        params.getCapabilities().getTextDocument().getHover().setContentFormat(List.of("plaintext"));
        try (TestClient client = TestClient.inProcess().initialize(params)) {
            Tab calc = client.open("calc.cpp");

            assertThat(calc.hover(calc.positionOf("sum("))
                            .getContents()
                            .getRight()
                            .getKind())
                    .isEqualTo("plaintext");
        }
    }

    @Test
    void aClientWithAStatusBarIsKeptUpToDate() throws IOException {
        InitializeParams params = TestClient.params(Project.calc(folder).root());
        params.getCapabilities().setExperimental(Map.of("sledlensStatus", true));
        try (TestClient client = TestClient.inProcess().initialize(params)) {
            eventually(() -> assertThat(client.inbox.statuses)
                    .anyMatch(status -> status.get("state").getAsString().equals("ready")));
            JsonObject status = client.status();

            assertThat(status.keySet())
                    .containsExactlyInAnyOrder("state", "summary", "text", "overlay", "binaries", "problems");
            assertThat(status.get("binaries"))
                    .isEqualTo(JsonParser.parseString("[{path: '%s', active: true, functions: 11, probes: 0}]"
                            .formatted(folder.resolve("build/calc"))));
            assertThat(client.inbox.messages).isEmpty();
        }
    }

    @Test
    void aCommandThatFailsSaysWhyAndAnswersNull() throws IOException {
        try (TestClient client = TestClient.start(folder)) {
            assertThat(List.of(
                            client.command("sledlens.dance"),
                            client.command("sledlens.loadTrace"),
                            client.command("sledlens.showDetails", "file:///a.c", "top")))
                    .allMatch(JsonElement::isJsonNull);
            assertThat(client.inbox.messages)
                    .containsExactly(
                            "Error: sledlens.dance: there is no such command",
                            "Error: sledlens.loadTrace: argument 1 is missing, or is not a text or a number",
                            "Error: sledlens.showDetails: argument 2 is not a line number");
        }
    }

    @Test
    void requestsBeforeInitializeAndAfterShutdownAreRefused() throws IOException {
        try (TestClient client = TestClient.inProcess()) {
            assertThatThrownBy(() -> client.symbols("a")).hasMessageContaining("initialize must come first");
            TestClient.answer(
                    client.initialize(TestClient.params(folder)).server.shutdown());
            assertThatThrownBy(() -> client.symbols("a")).hasMessageContaining("shut down");

            client.server.exit();

            assertThat(TestClient.answer(client.exitStatus)).isZero();
        }
    }

    /** An empty table of Lua becomes an empty array. */
    @ParameterizedTest
    @ValueSource(strings = {"[]", "{}", "null"})
    void noParametersMayBeSpeltInAnyWay(String none) throws IOException {
        try (TestClient client = TestClient.start(folder)) {
            TestClient.answer(client.endpoint.request("shutdown", JsonParser.parseString(none)));
            client.endpoint.notify("exit", JsonParser.parseString(none));

            assertThat(TestClient.answer(client.exitStatus)).isZero();
        }
    }

    @Test
    void aRequestThatIsNotOfferedIsNoInternalError() throws IOException {
        try (TestClient client = TestClient.start(folder)) {
            DocumentSymbolParams params = new DocumentSymbolParams(new TextDocumentIdentifier("file:///a.c"));

            assertThatThrownBy(() -> TestClient.answer(
                            client.server.getTextDocumentService().documentSymbol(params)))
                    .hasMessageContaining("does not offer");
        }
    }

    @Test
    void theServerEndsWhenItsClientHangsUp() throws IOException {
        try (TestClient client = TestClient.start(folder)) {
            client.hangUp();

            assertThat(TestClient.answer(client.exitStatus)).isOne();
        }
    }

    /** A sparse log of 16 GB takes no room, and far longer to read than the test waits. */
    @Test
    void aLongLoadShowsProgressAndCanBeCancelled() throws IOException {
        Project project = Project.workload(folder)
                .putCut("traces/basic.xray", "huge.xray", 32)
                .settings("traces: huge.xray");
        try (RandomAccessFile log =
                new RandomAccessFile(project.path("huge.xray").toFile(), "rw")) {
            log.setLength(16L << 30);
        }
        try (TestClient client = project.edit()) {
            eventually(() -> assertThat(client.inbox.progress).isNotEmpty());
            ProgressParams begin = client.inbox.progress.get(0);
            assertThat(((WorkDoneProgressBegin) begin.getValue().getLeft()).getCancellable())
                    .isTrue();

            client.server.cancelProgress(new WorkDoneProgressCancelParams(begin.getToken()));

            eventually(() -> assertThat(client.inbox.progress)
                    .anyMatch(step -> step.getValue().getLeft() instanceof WorkDoneProgressEnd));
            assertThat(client.status().get("text").getAsString()).contains("was cancelled");
        }
    }
}
