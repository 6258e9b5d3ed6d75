package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MissingParamsTest {
    private static final int INVALID_PARAMS = -32602;

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
                    initialize               |                             | params
                    textDocument/codeLens    |                             | params
                    textDocument/codeLens    | {}                          | textDocument
                    textDocument/hover       | {FILE}                      | position
                    textDocument/inlayHint   | {FILE}                      | range
                    textDocument/inlayHint   | {FILE, range: {start: {}}}  | range.end
                    textDocument/codeAction  | {FILE, range: {end: {}}}    | range.start
                    workspace/symbol         | {}                          | query
                    workspace/executeCommand | {}                          | command
                    sledlens/details         |                             | params
                    """)
    void aRequestIsToldWhatItLacks(String method, String params, String missing, @TempDir Path folder)
            throws IOException {
        try (TestClient client = Project.calc(folder).edit()) {
            String file = "textDocument: {uri: '" + client.open("calc.cpp").uri + "'}";
            JsonObject json = params == null
                    ? null
                    : JsonParser.parseString(params.replace("FILE", file)).getAsJsonObject();
            CompletableFuture<?> request = client.endpoint.request(method, json);

            ResponseError error = TestClient.answer(
                    request.handle((answer, failure) -> ((ResponseErrorException) failure).getResponseError()));

            assertThat(error.getCode()).isEqualTo(INVALID_PARAMS);
            assertThat(error.getMessage()).endsWith(" " + missing);
        }
    }
}
