package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.answer;
import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CodeActionTriggerKind;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A client that treats the server's messages as LSP4IJ 0.20 does. Like it, Inbox refuses a document without a selection. */
class Lsp4ijTest {
    private TestClient client;
    private Tab demo;

    @BeforeEach
    void openTheDemo(@TempDir Path folder) throws IOException {
        client = TestClient.start(TestData.copy("demo", folder.resolve("demo")));
        demo = client.open("demo.cpp");
    }

    @AfterEach
    void close() throws IOException {
        client.close();
    }

    @Test
    void theAttributeActionsAreIntentionsAndNoneStandsOnEveryLine() {
        assertThat(intentions("fill_count()")).anyMatch(title -> title.startsWith("Always instrument fill_count"));
        assertThat(intentions("match(Order")).anyMatch(title -> title.startsWith("Never instrument match"));
        assertThat(intentions("#include")).isEmpty();
    }

    @Test
    void theRowsOfAMessageStayApartInMarkdown() {
        client.command("sledlens.showDetails", demo.uri, demo.lineOf("int match("));

        String paragraph = client.inbox.messages.get(0).replaceAll("(?<!  )\n", " ");
        assertThat(paragraph.lines().map(String::strip))
                .anyMatch(row -> row.startsWith("entry"))
                .anyMatch(row -> row.startsWith("exit"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"Box<int>", "fun:__init__", "call(void (*)(), void (*)())", "a\\*b", "`x`"})
    void textThatMarkdownWouldAlterOpensAsADocument(String text) {
        client.command("sledlens.showText", text);

        eventually(() -> assertThat(client.inbox.shownDocuments).hasSize(1));
        assertThat(Path.of(URI.create(client.inbox.shownDocuments.get(0)))).hasContent(text);
    }

    @Test
    void aFailedCommandIsAMessageAndNoErrorResponse() {
        assertThat(client.command("sledlens.loadTrace", "absent").isJsonNull()).isTrue();
        assertThat(client.inbox.messages).singleElement().asString().contains("absent");
    }

    private List<String> intentions(String at) {
        CodeActionContext context = new CodeActionContext(List.of());
        context.setTriggerKind(CodeActionTriggerKind.Automatic);
        Range caret = new Range(demo.positionOf(at), demo.positionOf(at));
        return answer(client.server
                        .getTextDocumentService()
                        .codeAction(new CodeActionParams(demo.id(), caret, context)))
                .stream()
                .map(Either::getRight)
                .filter(action -> !action.getKind().equals(CodeActionKind.QuickFix))
                .map(CodeAction::getTitle)
                .toList();
    }
}
