package dev.sledlens.cli;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** In testdata/reasons, each function's name says what became of it. */
class CheckTest {
    @TempDir
    Path folder;

    @BeforeEach
    void copy() throws IOException {
        TestData.copy("reasons", folder);
    }

    @Test
    void passesWhatIsInstrumented() {
        assertThat(check("traced(int)", "c_traced", "_Z6tracedi", "inlined_here_kept_without_debug_info")
                        .quietOut())
                .isEqualTo("3 of 3 functions instrumented\n");
    }

    @Test
    void eachFailureHasItsPlaceAndReason() {
        Call call = check("inlined", "dropped", "never", "c_small", "traced");
        assertThat(call.status()).isOne();
        assertThat(call.out().lines().filter(line -> !line.startsWith(" ")))
                .satisfiesExactly(
                        line -> assertThat(line)
                                .startsWith("reasons.c:23: error: c_small has no sleds: probably under"),
                        line -> assertThat(line)
                                .isEqualTo("reasons.cpp:7: error: inlined(int) has no sleds: inlined into 2 functions"),
                        line -> assertThat(line)
                                .isEqualTo("reasons.cpp:23: error: dropped(int) has no sleds: dropped by the linker"),
                        line -> assertThat(line)
                                .isEqualTo("reasons.cpp:30: error: never(int) has no sleds: marked never-instrument"),
                        line -> assertThat(line).isEqualTo("1 of 5 functions instrumented"));
    }

    @Test
    void everyInstanceAndEveryMatchOfAGlobCounts() {
        assertThat(check("some_instances").out()).contains("2 of 3 functions");
        assertThat(check("c_*").out()).contains("c_inlined", "c_dropped", "1 of 5 functions");
    }

    @Test
    void aNameThatMatchesNothingFailsAndOffersTheNearest() {
        Call call = check("trace");
        assertThat(call.status()).isOne();
        assertThat(call.out()).startsWith("reasons-lld: error: no function is named trace; nearest: traced, ");
        assertThat(check("traced(long)").out()).contains("nearest: traced(int), ");
    }

    @Test
    void offersNoFunctionOfTheRuntime() throws IOException {
        Path demo = Files.createDirectory(folder.resolve("other"));
        TestData.copy("demo", demo);
        assertThat(Call.in(demo, "check", "demo", "Printf").out())
                .contains("no function is named Printf")
                .doesNotContain("__sanitizer");
    }

    @Test
    void jsonHasARowForEachFunction() {
        Call call = check("--json", "traced", "inlined");
        assertThat(new Call(0, call.out(), "").columns("name", "instrumented", "file", "line", "reason"))
                .containsExactly(
                        "inlined(int)\tfalse\treasons.cpp\t7\tinlined into 2 functions",
                        "traced(int)\ttrue\treasons.cpp\t66\tnull");
    }

    @Test
    void theSettingIsTheDefaultAndMustBeWhole() throws IOException {
        assertThat(check().status()).isEqualTo(2);
        settings("required: [traced]");
        assertThat(check().status()).isZero();
        settings("required: [traced, small]");
        assertThat(check().status()).isOne();
        settings("required: [traced, {small: 1}]");
        assertThat(check().status()).isOne();
    }

    @Test
    void theEditorWarnsOnTheLineOfARequiredFunction() throws IOException {
        settings("binaries: reasons-lld\nrequired: [traced, inlined]");
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("reasons.cpp");
            eventually(() -> assertWarnsOfInlined(client, source, 6));
            source.setText("\n\n" + source.text());
            eventually(() -> assertWarnsOfInlined(client, source, 8));
            settings("binaries: reasons-lld\nrequired: traced");
            eventually(
                    () -> assertThat(client.inbox.diagnostics.get(source.uri)).isEmpty());
        }
    }

    @Test
    void showHasAJsonRowForEachLens() {
        List<JsonObject> rows =
                Call.in(folder, "show", "reasons-lld", "reasons.c", "--json").json();
        assertThat(rows).extracting(row -> row.get("line").getAsInt()).containsExactly(3, 8, 16, 23, 28);
        assertThat(rows.get(0).get("file").getAsString()).isEqualTo("reasons.c");
        assertThat(rows.get(0).get("title").getAsString()).isEqualTo("XRay: no sleds · inlined into 1 function");
        assertThat(rows.get(0).get("functions").toString())
                .contains("\"name\":\"c_inlined\"", "\"reason\":\"inlined into 1 function\"");
        assertThat(rows.get(4).get("functions").toString()).contains("\"id\":11,\"name\":\"c_traced\"");
    }

    private static void assertWarnsOfInlined(TestClient client, Tab source, int line) {
        assertThat(client.inbox.diagnostics.get(source.uri)).singleElement().satisfies(warning -> {
            assertThat(warning.getRange().getStart().getLine()).isEqualTo(line);
            assertThat(source.textIn(warning.getRange())).isEqualTo("inlined");
            assertThat(warning.toString()).contains("Warning", "inlined into 2 functions");
        });
    }

    private void settings(String yaml) throws IOException {
        Files.writeString(folder.resolve(".sledlens.yaml"), yaml);
    }

    private Call check(String... arguments) {
        return Call.in(
                folder,
                Stream.concat(Stream.of("check", "reasons-lld"), Stream.of(arguments))
                        .toArray(String[]::new));
    }
}
