package dev.sledlens.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sledlens.testing.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The expected values are those of testdata/calls/store.cpp. A sleep may last a fifth longer than it asks for. */
class CallsCommandTest {
    @TempDir
    Path root;

    @BeforeEach
    void copyProgram() throws IOException {
        Project.store(root);
    }

    private Call calls(String... options) {
        return Call.in(
                root,
                Stream.concat(Stream.of("calls", "store", "--trace", "xray-log.store"), Stream.of(options))
                        .toArray(String[]::new));
    }

    private List<JsonObject> rows(String name, String relation) {
        return calls("--json", "--name", name).json().stream()
                .filter(row -> row.get("relation").getAsString().equals(relation))
                .toList();
    }

    private static void assertCalls(JsonObject row, String name, int calls, double sleptSeconds) {
        assertThat(row.get("name").getAsString()).isEqualTo(name);
        assertThat(row.get("calls").getAsInt()).isEqualTo(calls);
        assertThat(row.get("totalSeconds").getAsDouble()).isBetween(sleptSeconds, sleptSeconds * 1.2);
    }

    @Test
    void givesCallersCalleesAndThreads() {
        List<JsonObject> callers = rows("store", "caller");
        assertThat(callers).hasSize(2);
        assertCalls(callers.get(0), "serve(long)", 20, 0.220);
        assertCalls(callers.get(1), "backup()", 2, 0.002);
        assertThat(rows("store", "callee")).singleElement().satisfies(row -> assertCalls(row, "flush()", 1, 0.2));
        assertThat(rows("store", "thread"))
                .map(row -> row.get("calls").getAsInt())
                .containsExactly(12, 10);
        assertThat(calls("--id", callers.get(1).get("id").getAsString()).quietOut())
                .contains("  backup()  1 call");
    }

    @Test
    void countsARecursionsTimeOnce() {
        assertThat(rows("descend", "callee"))
                .singleElement()
                .satisfies(row -> assertCalls(row, "descend(int)", 4, 0.008));
    }

    @Test
    void saysWhyTheSlowestCallWasSlow() {
        List<JsonObject> slowest = rows("store(long)", "slowest");
        assertThat(slowest)
                .map(row -> -row.get("totalSeconds").getAsDouble())
                .hasSize(5)
                .isSorted();
        JsonObject slow = slowest.get(0);
        assertThat(slow.get("argument").getAsInt()).isEqualTo(42);
        assertThat(slow.get("startSeconds").getAsDouble()).isBetween(0.002, 0.004);
        assertThat(slow.getAsJsonArray("stack"))
                .map(JsonElement::getAsString)
                .containsExactly("main", "serve(long)", "store(long)");
        assertCalls(slow.getAsJsonArray("callees").get(0).getAsJsonObject(), "flush()", 1, 0.2);
        assertThat(rows("flush", "slowest").get(0).get("argument").isJsonNull()).isTrue();

        assertThat(calls("--name", "store").quietOut())
                .containsSubsequence(
                        "Callers",
                        "20 calls",
                        "serve(long)",
                        "Slowest",
                        "argument 42",
                        "main → serve(long) → store(long)",
                        "flush()");
    }

    @Test
    void listsTheChoicesForAnAmbiguousName() {
        assertThat(calls("--name", "che").quietOut()).contains("  checksum()  6 calls");
        Call ambiguous = calls("--name", "(long)");
        assertThat(ambiguous.status()).isEqualTo(1);
        assertThat(ambiguous.errors()).contains("fits 2 functions", "store(long)", "serve(long)", "--id");
        assertThat(calls("--name", "nothing").status()).isEqualTo(1);
        assertThat(calls("--id", "99").errors()).contains("its IDs run from 1 to 15");
        assertThat(calls().status()).isEqualTo(2);
    }

    @Test
    void saysThatAFunctionWasNotCalled() {
        assertThat(calls("--name", "unused").quietOut()).contains("not in this trace");
        Call json = calls("--name", "unused", "--json");
        assertThat(json.json()).isEmpty();
        assertThat(json.errors()).contains("has no call of unused()");
    }
}
