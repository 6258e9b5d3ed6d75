package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.CodeLensParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Work that nobody waits for is not done. The client holds its settings back, so that all requests queue up. */
class DroppedRequestsTest {
    private final CompletableFuture<Boolean> settingsSent = new CompletableFuture<>();

    @TempDir
    Path folder;

    @Test
    void onlyTheRequestsAboutTheNewestTextAreAnswered() throws IOException {
        Project.calc(folder);
        try (TestClient client = start()) {
            Tab tab = client.open("calc.cpp");
            List<CompletableFuture<List<? extends CodeLens>>> requests = new ArrayList<>();
            for (int key = 0; key < 30; key++) {
                tab.replace("#include", "\n#include");
                requests.add(client.server.getTextDocumentService().codeLens(new CodeLensParams(tab.id())));
            }
            var again = client.server.getTextDocumentService().codeLens(new CodeLensParams(tab.id()));

            for (var outdated : requests.subList(0, 29)) {
                assertThatThrownBy(() -> TestClient.answer(outdated))
                        .cause()
                        .isInstanceOfSatisfying(ResponseErrorException.class, error -> assertThat(
                                        error.getResponseError().getCode())
                                .isEqualTo(ResponseErrorCode.ContentModified.getValue()));
            }
            settingsSent.complete(true);
            assertThat(TestClient.answer(requests.get(29))).isNotEmpty().isEqualTo(TestClient.answer(again));
        }
    }

    @Test
    void aCancelledCommandDoesNotRun() throws IOException {
        Project.calc(folder);
        try (TestClient client = start()) {
            client.server
                    .getWorkspaceService()
                    .executeCommand(new ExecuteCommandParams("sledlens.toggleOverlay", List.of()))
                    .cancel(true);
            settingsSent.complete(true);

            assertThat(client.status().get("overlay").getAsBoolean()).isTrue();
        }
    }

    private TestClient start() {
        TestClient client = TestClient.inProcess();
        client.inbox.sectionReady = settingsSent;
        return client.initialize(TestClient.params(folder));
    }
}
