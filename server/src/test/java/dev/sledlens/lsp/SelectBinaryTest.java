package dev.sledlens.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Several programs that link the same source, as a project's tests do. */
class SelectBinaryTest {
    private static final String MATCH = "XRay #2 · 1 entry · 1 exit · 0 tail";

    @TempDir
    Path folder;

    @BeforeEach
    void twoPrograms() throws IOException {
        TestData.copy("demo", folder);
        Files.copy(folder.resolve("demo"), folder.resolve("replay"));
    }

    @Test
    void theSelectedOneHasTheirSharedFileToItself() throws IOException {
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("demo.cpp");
            JsonObject status =
                    client.command("sledlens.selectBinary", "replay").getAsJsonObject();

            assertThat(status.get("selected").getAsString()).endsWith("replay");
            assertThat(status.get("summary").getAsString()).startsWith("replay · 6 functions");
            assertThat(source.lensesAt("int match(")).containsExactly(MATCH);
            assertThat(source.lensesAt("PROBE(book")).containsExactly("probe book:fill · 1 site");
            assertThat(source.hover("match(")).contains("`replay`").doesNotContain("`demo`");

            client.command("sledlens.selectBinary");
            assertThat(source.lensesAt("int match(")).containsExactly(MATCH + " · in demo, replay");
        }
    }

    @Test
    void binariesThatAgreeShareALens() throws IOException {
        for (String name : List.of("third", "fourth", "fifth", "sixth")) {
            Files.copy(folder.resolve("demo"), folder.resolve(name));
        }
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("demo.cpp");

            assertThat(source.lensesAt("int match(")).containsExactly(MATCH + " · in 6 binaries");
            assertThat(source.lensesAt("PROBE(book")).containsExactly("probe book:fill · 1 site · in 6 binaries");
            assertThat(source.hover("match(")).contains("`demo`", "`replay`", "| `sixth`, `third` | XRay");
        }
    }

    @Test
    void theTracedOneComesFirst() throws IOException {
        Files.copy(folder.resolve("xray-log.demo"), folder.resolve("xray-log.replay.Ab12Cd"));
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("demo.cpp");
            client.command("sledlens.loadTrace", "xray-log.replay.Ab12Cd");

            assertThat(source.lensesAt("int match("))
                    .satisfiesExactly(
                            lens -> assertThat(lens).isEqualTo(MATCH + " · in replay"),
                            lens -> assertThat(lens).startsWith("20 calls").contains("in replay"),
                            lens -> assertThat(lens).isEqualTo(MATCH + " · in demo"));
            assertThat(source.hover("match(")).containsSubsequence("`replay`", "`demo`");
        }
    }

    @Test
    void aFileThatTheSelectedOneLacksKeepsItsLenses() throws IOException {
        Files.copy(TestData.path("probes/store-gcc"), folder.resolve("store"));
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("demo.cpp");
            JsonObject status = client.command("sledlens.selectBinary", "store").getAsJsonObject();

            assertThat(status.get("selected").getAsString()).endsWith("store");
            assertThat(source.lensesAt("int match(")).containsExactly(MATCH + " · in demo, replay");
        }
    }

    @Test
    void aHiddenBinarysFunctionIsFoundWhereEditsHaveMovedIt() throws IOException {
        try (TestClient client = TestClient.start(folder)) {
            Tab source = client.open("demo.cpp");
            client.command("sledlens.selectBinary", "replay");
            source.replace("static Book<Order", "\n\nstatic Book<Order");

            int line = source.lineOf("int match(");
            assertThat(client.symbols("#2"))
                    .extracting(symbol ->
                            symbol.getLocation().getLeft().getRange().getStart().getLine())
                    .containsExactly(line, line);
        }
    }
}
