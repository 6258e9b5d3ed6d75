package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Addresses and lines are those of the tables in testdata/probes. */
class ProbeTest {
    private static final String DSYM = ".dSYM/Contents/Resources/DWARF/";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop-macos-arm64",
                "shop-macos-x86_64",
                "shop-illumos",
                "shop-illumos-pie",
                "shop-freebsd",
                "shop-freebsd-i386",
                "shop-freebsd-powerpc"
            })
    void dtraceProbesHaveLensesOnTheLinesThatFireAndTestThem(String binary) throws IOException {
        try (TestClient client = shop(binary).edit()) {
            assertThat(client.open("shop.c").lenses())
                    .containsExactly(
                            "7: probe warehouse_out:item-taken · 3 sites",
                            "11: probe warehouse_in:item-received · 1 is-enabled",
                            "13: probe warehouse_in:item-received · 1 site",
                            "21: probe warehouse_out:done · 1 site · 1 is-enabled");
            assertThat(client.reextract().getAsJsonArray("problems")).isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"store-clang", "store-aarch64", "store-i386", "store-powerpc", "store-s390x"})
    void systemTapProbesHaveLensesInHeadersTooAndNoneInDroppedCode(String binary) throws IOException {
        try (TestClient client = store(binary).edit()) {
            assertThat(client.open("store.c").lenses())
                    .containsExactly(
                            "17: probe store:put · 1 site",
                            "23: probe store:flush__start · 1 site",
                            "35: probe store:idle · 1 site");
            assertThat(client.open("store_trace.h").lenses()).containsExactly("13: probe store:touch · 3 sites");
            assertThat(client.reextract().get("summary").getAsString()).isEqualTo(binary + " · 6 probe sites");
        }
    }

    @Test
    void hoverOnADtraceProbe() throws IOException {
        try (TestClient client = shop("shop-macos-arm64").edit()) {
            Tab shop = client.open("shop.c");

            assertThat(shop.hover("item__taken"))
                    .contains(
                            "warehouse_out",
                            "item-taken",
                            "`int`",
                            "ship",
                            "main",
                            "0x100000410",
                            "0x100000420",
                            "0x100000458")
                    .contains("dtrace -Z -n 'warehouse_out[0-9]*:::item-taken'");
            assertThat(shop.hover("if (ENABLED(warehouse_out")).isNull();
        }
    }

    @Test
    void hoverOnASystemTapProbe() throws IOException {
        try (TestClient client = store("store-gcc").edit()) {
            Tab store = client.open("store.c");

            assertThat(store.hover("DTRACE_PROBE2"))
                    .contains("store:put", "-4@%edi", "8@%rsi", "0x2006", "0x2bc", "bpftrace");
            assertThat(store.hover("TRACE_FLUSH")).contains("store:flush__start", "0x2d0");
            assertThat(store.hover("key, value")).isNull();
        }
    }

    @ParameterizedTest
    @CsvSource({"warehouse_out:item-taken, 7", "item__received, 13", "warehouse_out:done, 21", "0x20116f, 13"})
    void symbolsFindTheLineThatFiresAProbe(String query, int line) throws IOException {
        try (TestClient client = shop("shop-illumos").edit()) {
            assertThat(client.symbols(query))
                    .extracting(symbol ->
                            symbol.getLocation().getLeft().getRange().getStart().getLine() + 1)
                    .containsExactly(line);
        }
    }

    @Test
    void aDamagedProviderIsAMessageAndCostsNoOther() throws IOException {
        Project project = shop("shop-macos-arm64");
        damage(project, "build/shop-macos-arm64", "\177DOF", 1);
        try (TestClient client = project.edit()) {
            assertThat(client.open("shop.c").lenses()).hasSize(2);
            eventually(() -> assertThat(client.inbox.messages)
                    .singleElement()
                    .asString()
                    .contains("shop-macos-arm64", "__dof_"));
        }
    }

    @Test
    void aDamagedNoteIsAMessageAndCostsNoSleds() throws IOException {
        Project project = new Project(TestData.copy("demo", folder));
        // The last byte of the note's length, ahead of its type and name.
        damage(project, "demo", "\3\0\0\0stapsdt", -1);
        try (TestClient client = project.edit()) {
            assertThat(client.open("demo.cpp").lenses())
                    .anyMatch(lens -> lens.contains("XRay #2"))
                    .noneMatch(lens -> lens.contains("probe "));
            eventually(() ->
                    assertThat(client.inbox.messages).singleElement().asString().contains("demo", ".note.stapsdt"));
        }
    }

    private static void damage(Project project, String name, String marker, int offset) throws IOException {
        byte[] bytes = Files.readAllBytes(project.path(name));
        bytes[new String(bytes, ISO_8859_1).indexOf(marker) + offset] = 0x7f;
        project.write(name, bytes);
    }

    private Project shop(String binary) throws IOException {
        Project project = new Project(folder).add("probes/shop.c").put("probes/" + binary, "build/" + binary);
        return binary.contains("macos")
                ? project.put("probes/" + binary + DSYM + binary, "build/" + binary + DSYM + binary)
                : project;
    }

    private Project store(String binary) throws IOException {
        return new Project(folder).add("probes/store.c", "probes/store_trace.h", "probes/" + binary);
    }
}
