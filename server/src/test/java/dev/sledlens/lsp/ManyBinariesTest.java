package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A program among more libraries than are opened unasked. */
class ManyBinariesTest {
    private static final int LIBRARIES = 100;

    private Project project;

    @BeforeEach
    void build(@TempDir Path folder) throws IOException {
        project = Project.calcSources(folder).add("workspace/plugin.cpp").put("workspace/calc", "build/z/calc");
        for (int i = 0; i < LIBRARIES; i++) {
            project.put("workspace/libplugin.so", "build/lib" + i + "x.so");
        }
    }

    private static String summary(TestClient client) {
        return client.status().get("summary").getAsString();
    }

    @Test
    void aBinaryIsOpenedWhenAFileNeedsIt() throws IOException {
        try (TestClient client = project.edit()) {
            assertThat(client.open("calc.cpp").lensesAt("int sum"))
                    .containsExactly("XRay #3 · 1 entry · 1 exit · 0 tail");
            assertThat(summary(client)).startsWith("calc · ").endsWith("100 more not opened");
            assertThat(client.status().getAsJsonArray("binaries")).hasSize(LIBRARIES + 1);

            Tab plugin = client.open("plugin.cpp");
            assertThat(plugin.lenses()).isNotEmpty();
            eventually(() -> assertThat(summary(client)).startsWith("101 binaries"));
            assertThat(client.inbox.messages).noneMatch(message -> message.startsWith("Warning"));
        }
    }

    @Test
    void aSearchCoversThemAll() throws IOException {
        try (TestClient client = project.edit()) {
            assertThat(client.symbols("#1")).hasSize(LIBRARIES + 1);
        }
    }

    @Test
    void theSelectedOneIsOpened() throws IOException {
        try (TestClient client = project.edit()) {
            client.command("sledlens.selectBinary", "build/lib99x.so");
            assertThat(summary(client)).startsWith("lib99x.so · ");
        }
    }

    @Test
    void aTracesProgramIsOpened() throws IOException {
        Project.workload(project.root()).put("traces/basic.xray", "xray-log.workload.Ab12Cd");
        try (TestClient client = project.edit()) {
            client.command("sledlens.loadTrace", "xray-log.workload.Ab12Cd");
            assertThat(TestClient.answer(client.server.hottest(Map.of("limit", 1))))
                    .isNotEmpty();
        }
    }

    @Test
    void anUnopenedBinaryIsReadAgainAfterARebuild() throws IOException {
        project.put("workspace/libplugin.so", "build/z/calc");
        try (TestClient client = project.edit()) {
            Tab calc = client.open("calc.cpp");
            assertThat(calc.lenses()).isEmpty();

            project.put("workspace/calc", "build/lib7x.so");

            eventually(() -> assertThat(calc.lenses()).isNotEmpty());
        }
    }
}
