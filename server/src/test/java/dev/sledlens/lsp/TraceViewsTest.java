package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.answer;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.lsp4j.CallHierarchyIncomingCallsParams;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCallsParams;
import org.eclipse.lsp4j.CallHierarchyPrepareParams;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where the time goes, in an editor. The expected values are those of testdata/calls/store.cpp. */
class TraceViewsTest {
    private Path root;
    private TestClient client;
    private Tab tab;

    @BeforeEach
    void openWithTrace(@TempDir Path temporary) throws IOException {
        root = temporary.resolve("a (b) c");
        client = Project.store(root).settings("traces: xray-log.store\n").edit();
        tab = client.open("store.cpp");
    }

    @AfterEach
    void close() throws IOException {
        client.close();
    }

    private JsonElement ask(String method, Map<String, Object> params) {
        return new Gson().toJsonTree(answer(client.endpoint.request("sledlens/" + method, params)));
    }

    private List<JsonObject> rows(String method, Map<String, Object> params) {
        return ask(method, params).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }

    private List<String> hottest(Map<String, Object> params) {
        return rows("hottest", params).stream()
                .map(row -> row.get("label").getAsString().replaceFirst("#\\d+ ", ""))
                .toList();
    }

    private String hintOn(String piece) {
        String prefix = (tab.lineOf(piece) + 1) + ": ";
        return String.join(
                "", tab.hints().stream().filter(hint -> hint.startsWith(prefix)).toList());
    }

    @Test
    void theHoverLinksCallersCalleesAndTheSlowestCall() {
        tab.replace("static volatile", "\n\nstatic volatile");
        String file = tab.uri.replace("(", "%28").replace(")", "%29");
        assertThat(tab.hover("store(long block)"))
                .containsSubsequence(
                        "**Callers**",
                        "[`serve(long)`](" + file + "#L" + (tab.lineOf("void serve(") + 1) + ") · 20 calls · 22",
                        "[`backup()`]",
                        "**Callees**",
                        "[`flush()`]",
                        "**Slowest call:** 201 ms · argument 42",
                        "[`main`]",
                        "[`serve(long)`]",
                        "[`flush()`]");
    }

    @Test
    void aHostileNameCannotLeaveItsLink() {
        assertThat(tab.hover("main()")).contains("[`</script><…>;[a](command:b)|ˋ*{{data}} 7`](file:");
    }

    @Test
    void theOneCallingLineHasTheCalleesCost() {
        assertThat(hintOn("// once in a loop")).matches(".*store: 20 calls · 22\\d ms");
        assertThat(hintOn("// the slow call")).matches(".*flush: 1 call · 200 ms");
        assertThat(hintOn("descend(depth - 1)")).matches(".*descend: 4 calls · 8.\\d ms");
        assertThat(hintOn("  forward();")).contains("forward: 1 call");
    }

    @Test
    void anEventIsNoCallThroughAPointer(@TempDir Path demo) throws IOException {
        Project project = new Project(demo).add("demo/demo.cpp", "demo/book.h", "demo/demo", "demo/xray-log.demo");
        try (TestClient other = project.settings("traces: xray-log.demo\n").edit()) {
            assertThat(other.open("demo.cpp").hints()).anyMatch(hint -> hint.startsWith("50: parse_order: 50 calls"));
        }
    }

    @Test
    void aLineThatMayNotHaveMadeAllCallsHasNoCost() {
        for (String line : List.of(
                "// on two lines",
                "store(2)",
                "// also through a function",
                "// also through a pointer",
                "// also through a tail")) {
            assertThat(hintOn(line)).as(line).doesNotContain("call");
        }
    }

    @Test
    void theCallHierarchyHasCountsAndTimes() {
        TextDocumentService text = client.server.getTextDocumentService();
        CallHierarchyItem store = answer(text.prepareCallHierarchy(
                        new CallHierarchyPrepareParams(tab.id(), tab.positionOf("store(long block)"))))
                .get(0);
        assertThat(store.getDetail()).startsWith("22 calls · ");

        var incoming = answer(text.callHierarchyIncomingCalls(new CallHierarchyIncomingCallsParams(store)));
        assertThat(incoming).map(call -> call.getFrom().getName()).containsExactly("serve(long)", "backup()");
        CallHierarchyItem serve = incoming.get(0).getFrom();
        assertThat(serve.getDetail()).matches("20 calls · 22\\d ms");
        assertThat(serve.getSelectionRange().getStart().getLine()).isEqualTo(tab.lineOf("void serve("));
        assertThat(answer(text.callHierarchyIncomingCalls(new CallHierarchyIncomingCallsParams(serve))))
                .map(call -> call.getFrom().getName())
                .containsExactly("main", "worker(void*)");
        assertThat(answer(text.callHierarchyOutgoingCalls(new CallHierarchyOutgoingCallsParams(store))))
                .map(call -> call.getTo().getName() + " " + call.getTo().getDetail())
                .containsExactly("flush() 1 call · 200 ms");

        client.command("sledlens.clearTrace");
        assertThat(answer(text.callHierarchyIncomingCalls(new CallHierarchyIncomingCallsParams(store))))
                .isEmpty();
        assertThat(answer(text.prepareCallHierarchy(
                        new CallHierarchyPrepareParams(tab.id(), tab.positionOf("store(long block)")))))
                .isNull();
    }

    @Test
    void heatFollowsTheShareOfSelfTime() {
        // Of 292 ms of sleep: 200, 22, 10, 30 and 30.
        assertThat(rows("heat", Map.of("uri", tab.uri)))
                .map(mark ->
                        List.of(mark.get("line").getAsInt(), mark.get("level").getAsInt()))
                .containsExactly(
                        List.of(tab.lineOf("void flush("), 4),
                        List.of(tab.lineOf("void store("), 2),
                        List.of(tab.lineOf("void descend("), 1),
                        List.of(tab.lineOf("bool operator<("), 2),
                        List.of(tab.lineOf("TRACED void hostile("), 2));
    }

    @Test
    void theHottestComeInEachOrderAndForOneThread() {
        assertThat(hottest(Map.of("limit", 1))).containsExactly("main");
        assertThat(hottest(Map.of("limit", 1, "sort", "self"))).containsExactly("flush()");
        assertThatThrownBy(() -> hottest(Map.of("sort", "name"))).hasMessageContaining("total, self, calls, max");

        JsonObject worker = rows("threads", Map.of()).get(1);
        assertThat(worker.get("description").getAsString()).startsWith("12 calls");
        assertThat(hottest(Map.of("thread", worker.get("thread").getAsInt())))
                .containsExactly("worker(void*)", "serve(long)", "store(long)");
        assertThat(hottest(Map.of("thread", 1))).isEmpty();
        assertThat(client.inbox.messages)
                .anyMatch(message -> message.startsWith("Warning: the file has no thread 1; it has "));
    }

    @Test
    void theFlameGraphKnowsEachFunctionsSource() {
        assertThat(ask("flameGraph", Map.of()).getAsJsonObject().get("html").getAsString())
                .contains("{\"uri\":\"" + tab.uri + "\",\"line\":" + tab.lineOf("void flush(") + "}");
        client.command("sledlens.clearTrace");
        assertThat(ask("flameGraph", Map.of()).isJsonNull()).isTrue();
    }

    @Test
    void tellsAClientHowToRecord() {
        JsonObject recording = rows("recordings", Map.of()).get(0);
        String log = recording.get("log").getAsString();
        assertThat(Path.of(log)).doesNotExist().hasParentRaw(root);
        assertThat(recording.getAsJsonArray("arguments"))
                .map(JsonElement::getAsString)
                .containsExactly(
                        "record", "-o", log, "--", root.resolve("store").toString());
    }
}
