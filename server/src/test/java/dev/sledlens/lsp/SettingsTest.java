package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.InitializeParams;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsTest {
    private static final String OF_FIRST = "XRay #3 · 1 entry · 1 exit · 0 tail";
    private static final String OF_NEXT = "XRay #4 · 1 entry · 1 exit · 0 tail";

    @TempDir
    Path folder;

    private Project project;

    /** The search passes over hidden folders, so only a setting can lead to these. */
    @BeforeEach
    void build() throws IOException {
        project =
                Project.calcSources(folder).put("workspace/calc", ".out/first").put("workspace/calc-next", ".out/next");
    }

    @Test
    void aChangeOfTheFileAppliesUnasked() throws IOException {
        try (TestClient client = project.settings("binaries: .out/first").edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lensesAt("int sum")).containsExactly(OF_FIRST);

            project.settings("\uFEFF# The other one\r\n\r\nbinaries:\r\n  - .out/n*\r\n");

            eventually(() -> assertThat(calc.lensesAt("int sum")).containsExactly(OF_NEXT));
            assertThat(client.inbox.messages).isEmpty();
        }
    }

    @Test
    void theClientWinsKeyByKeyUntilItsValueIsCleared() throws IOException {
        project.settings("binaries: .out/missing\ninlayHints: false");
        TestClient client = TestClient.inProcess();
        client.inbox.section = uri -> Map.of("binaries", List.of(".out/next"), "javaHome", "/its/own");
        try (client) {
            Tab calc = client.initialize(TestClient.params(folder)).open("calc.cpp");
            assertThat(calc.lensesAt("int sum")).containsExactly(OF_NEXT);
            assertThat(calc.hints()).isEmpty();
            assertThat(client.inbox.messages).isEmpty();

            project.settings("binaries: .out/first");
            client.configure(Map.of("binaries", List.of()));

            eventually(() -> assertThat(calc.lensesAt("int sum")).containsExactly(OF_FIRST));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"{binaries: ['%s']}", "{sledlens: {binaries: '%s'}}"})
    void aClientThatCannotBeAskedSendsItsSettings(String json) throws IOException {
        InitializeParams params = TestClient.params(folder);
        params.setCapabilities(new ClientCapabilities());
        params.setInitializationOptions(JsonParser.parseString(json.formatted(".out/first")));
        try (TestClient client = TestClient.inProcess().initialize(params)) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lensesAt("int sum")).containsExactly(OF_FIRST);

            push(client, json.formatted(".out/next"));

            eventually(() -> assertThat(calc.lensesAt("int sum")).containsExactly(OF_NEXT));
        }
    }

    @Test
    void whatWasSentOnceDoesNotOutliveTheNextChange() throws IOException {
        try (TestClient client = project.settings("binaries: .out/first").edit()) {
            Tab calc = client.open("calc.cpp");
            push(client, "{sledlens: {binaries: '.out/next'}}");
            eventually(() -> assertThat(calc.lensesAt("int sum")).containsExactly(OF_NEXT));

            client.configure(Map.of());

            eventually(() -> assertThat(calc.lensesAt("int sum")).containsExactly(OF_FIRST));
        }
    }

    @Test
    void aMapGivesTheSledsOfADebugFile() throws IOException {
        project.add("workspace/calc.debug", "workspace/calc.yaml")
                .settings("binaries: [{path: calc.debug, map: calc.yaml}]");
        try (TestClient client = project.edit()) {
            Tab calc = client.open("calc.cpp");

            assertThat(calc.lensesAt("int parse"))
                    .containsExactly("XRay #2 · 1 entry · 1 exit · 1 tail · always-instrument");
            assertThat(calc.hints()).contains("11: tail");
            assertThat(client.inbox.messages).isEmpty();
        }
    }

    @Test
    void aMistakeIsADiagnosticOnItsLineAndTheRestApplies() throws IOException {
        project.settings("binaries: .out/first\n\nsourcemap: {}\ninlayHints: often\n");
        String uri = project.path(".sledlens.yaml").toUri().toString();
        try (TestClient client = project.edit()) {
            assertThat(client.open("calc.cpp").lensesAt("int sum")).containsExactly(OF_FIRST);
            eventually(() -> assertThat(client.inbox.diagnostics).containsKey(uri));
            List<Diagnostic> found = client.inbox.diagnostics.get(uri);
            Tab settings = client.open(".sledlens.yaml");

            assertThat(found)
                    .extracting(fault -> settings.textIn(fault.getRange()))
                    .containsExactly("sourcemap", "often");
            assertThat(found.get(0).getMessage().getLeft()).contains("did you mean \"sourceMap\"?");
            assertThat(client.inbox.messages).anyMatch(message -> message.contains(".sledlens.yaml:3"));

            settings.replace("sourcemap", "sourceMap");
            settings.replace("often", "true");
            eventually(() -> assertThat(client.inbox.diagnostics.get(uri)).isEmpty());
        }
    }

    @Test
    void aFileThatIsNoLongerYamlLeavesTheLastSettingsInForce() throws IOException {
        try (TestClient client = project.settings("binaries: .out/first").edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lensesAt("int sum")).containsExactly(OF_FIRST);

            project.settings("binaries: [.out/next");

            assertThat(client.reextract().get("text").getAsString()).contains(".sledlens.yaml:1");
            assertThat(calc.lensesAt("int sum")).containsExactly(OF_FIRST);
        }
    }

    @Test
    void aWrongValueInTheClientIsAMessage() throws IOException {
        try (TestClient client = project.settings("binaries: .out/first").edit()) {
            client.configure(Map.of("noSledLenses", "some"));

            eventually(() ->
                    assertThat(client.inbox.messages).singleElement().asString().contains("noSledLenses", "auto"));
        }
    }

    private static void push(TestClient client, String json) {
        client.server
                .getWorkspaceService()
                .didChangeConfiguration(new DidChangeConfigurationParams(JsonParser.parseString(json)));
    }
}
