package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client that does not declare code action literals gets commands. */
class PlainActionsTest {
    @TempDir
    Path folder;

    @Test
    void aRewriteIsACommandThatAsksTheClientToEdit() throws IOException {
        try (TestClient client = start(true)) {
            Tab tab = client.open("calc.cpp");
            Command never = commands(client, tab).stream()
                    .filter(command -> command.getTitle().startsWith("Never instrument"))
                    .findFirst()
                    .orElseThrow();

            client.run(never);

            assertThat(client.inbox.edits).hasSize(1);
            assertThat(client.inbox
                            .edits
                            .get(0)
                            .getChanges()
                            .get(tab.uri)
                            .get(0)
                            .getNewText())
                    .contains("xray_never_instrument");
        }
    }

    @Test
    void aClientThatCannotEditGetsTheOtherCommands() throws IOException {
        try (TestClient client = start(false)) {
            assertThat(commands(client, client.open("calc.cpp")))
                    .extracting(Command::getCommand)
                    .containsExactly("sledlens.showText", "sledlens.reextract");
        }
    }

    private TestClient start(boolean applyEdit) throws IOException {
        InitializeParams params = TestClient.params(Project.calc(folder).root());
        params.getCapabilities().getTextDocument().setCodeAction(null);
        params.getCapabilities().getWorkspace().setApplyEdit(applyEdit);
        return TestClient.inProcess().initialize(params);
    }

    private static List<Command> commands(TestClient client, Tab tab) {
        Position at = tab.positionOf("int parse(");
        CodeActionParams params = new CodeActionParams(tab.id(), new Range(at, at), new CodeActionContext(List.of()));
        var actions = TestClient.answer(client.server.getTextDocumentService().codeAction(params));
        assertThat(actions).allMatch(Either::isLeft);
        return actions.stream().map(Either::getLeft).toList();
    }
}
