package dev.sledlens.lsp;

import static dev.sledlens.testing.TestClient.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import dev.sledlens.testing.Project;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** IDs and addresses are those of testdata/workspace/calc.yaml, and sled lines those of llvm-symbolizer. */
class OverlayTest {
    @TempDir
    Path folder;

    private Project project;
    private TestClient client;
    private Tab calc;

    @BeforeEach
    void open() throws IOException {
        project = Project.calc(folder.resolve("my prøject+1"));
        client = project.edit();
        calc = client.open("calc.cpp");
    }

    @AfterEach
    void close() throws IOException {
        client.close();
    }

    @Test
    void eachFunctionHasOneLensOnTheLineOfItsName() {
        assertThat(calc.lenses())
                .containsExactly(
                        "6: XRay #1 · 1 entry · 1 exit · 0 tail · always-instrument",
                        "9: XRay #2 · 1 entry · 1 exit · 1 tail · always-instrument",
                        "18: XRay #3 · 1 entry · 1 exit · 0 tail",
                        "24: XRay #4 · 1 entry · 1 exit · 0 tail · logs arg · 1 custom event · always-instrument",
                        "33: XRay #5 · 1 entry · 1 exit · 0 tail · always-instrument",
                        "36: XRay ×2 · 2 entry · 2 exit · 0 tail · always-instrument 1/2",
                        "38: XRay: no sleds · inlined into 2 functions",
                        "39: XRay #8 · 1 entry · 1 exit · 0 tail · always-instrument",
                        "40: XRay #9 · 1 entry · 1 exit · 0 tail · always-instrument");
        assertThat(client.inbox.messages).isEmpty();
    }

    @Test
    void typedEventsAreCountedAndMarked() throws IOException {
        project.put("workspace/calc-typed", "build/calc");
        client.reextract();

        assertThat(calc.lensesAt("void report"))
                .containsExactly(
                        "XRay #4 · 1 entry · 1 exit · 0 tail · logs arg · 1 custom event · 2 typed events · always-instrument");
        assertThat(calc.hints()).contains("27: typed event", "28: typed event");
    }

    @Test
    void aHeaderHasOneLensForEachBinaryThatHoldsItsTemplate() throws IOException {
        Tab header = client.open("calc.h");
        assertThat(header.lenses()).containsExactly("5: XRay ×2 · 2 entry · 2 exit · 0 tail · always-instrument");

        project.add("workspace/plugin.cpp").put("workspace/libplugin.so", "build/libplugin.so");
        client.reextract();

        assertThat(header.lenses())
                .containsExactlyInAnyOrder(
                        "5: XRay ×2 · 2 entry · 2 exit · 0 tail · always-instrument · in calc",
                        "5: XRay #2 · 1 entry · 1 exit · 0 tail · always-instrument · in libplugin.so");
        assertThat(calc.lensesAt("int sum")).containsExactly("XRay #3 · 1 entry · 1 exit · 0 tail");
    }

    @Test
    void hintsMarkExitsTailsAndEvents() {
        assertThat(calc.hints())
                .containsExactly(
                        "6: exit",
                        "11: tail",
                        "16: exit",
                        "21: exit",
                        "25: custom event",
                        "31: exit",
                        "33: exit",
                        "36: exit ×2",
                        "39: exit",
                        "40: exit");
    }

    @Test
    void hintsStayInTheRangeAskedFor() {
        InlayHintParams params = new InlayHintParams(calc.id(), new Range(new Position(10, 0), new Position(20, 0)));

        assertThat(TestClient.answer(client.server.getTextDocumentService().inlayHint(params)))
                .extracting(hint -> hint.getPosition().getLine() + 1)
                .containsExactly(11, 16);
    }

    @Test
    void hoverOnANameGivesItsIdAddressesAndSleds() {
        String hover = calc.hover("parse(");

        assertThat(hover).contains("parse(int, int)", "_Z5parseii", "#2", "0x2015f0", "always-instrument", "`calc`");
        assertThat(hover.lines())
                .anyMatch(row -> row.matches(".*entry.*0x2015f0.*\\b9\\b.*"))
                .anyMatch(row -> row.matches(".*tail.*0x20161a.*\\b11\\b.*"))
                .anyMatch(row -> row.matches(".*exit.*0x201630.*\\b16\\b.*"));
    }

    @Test
    void hoverOnManyInstancesGivesTheFirstFewAndAClickAll() throws IOException {
        project.add("workspace/many.cpp").put("workspace/many", "build/calc");
        client.reextract();
        Tab header = client.open("calc.h");

        assertThat(header.hover("twice(")).contains("twice<char>", "4 more").doesNotContain("twice<double>");

        client.run(header.codeLenses().get(0).getCommand());
        eventually(() -> assertThat(client.inbox.shownDocuments).hasSize(1));
        assertThat(Files.readAllLines(Path.of(URI.create(client.inbox.shownDocuments.get(0)))))
                .filteredOn(line -> line.startsWith("#"))
                .hasSize(7)
                .contains("#6 double twice<double>(double)");
    }

    @Test
    void hoverIsNullAnywhereElse() {
        for (String piece : List.of("int parse", "(int a, int b)", "fallback(b)", "sink;", "größe */", "// Each")) {
            assertThat(calc.hover(piece)).as(piece).isNull();
        }
        assertThat(calc.hover(new Position(9999, 0))).isNull();
    }

    @Test
    void positionsCountUtf16Units() {
        int line = calc.lineOf("größe(int");
        Position end = new Position(line, calc.text().lines().toList().get(line).length());
        Hover hover = calc.hover(calc.positionOf("größe(int"));

        assertThat(hover.getRange().getStart()).isEqualTo(calc.positionOf("größe(int"));
        assertThat(calc.textIn(hover.getRange())).isEqualTo("größe");
        assertThat(calc.inlayHints()).extracting(InlayHint::getPosition).contains(end);
    }

    @ParameterizedTest
    @CsvSource({
        "parse, 'parse(int, int)', calc.cpp, 9",
        "GRÖßE, größe(int), calc.cpp, 33",
        "twice<long>, long twice<long>(long), calc.h, 5",
        "'#3', sum(int), calc.cpp, 18",
        "0x2015F0, 'parse(int, int)', calc.cpp, 9",
        "0x20161a, 'parse(int, int)', calc.cpp, 11"
    })
    void symbolsAreFoundByNameIdAndAddress(String query, String name, String file, int line) {
        assertThat(client.symbols(query)).singleElement().satisfies(symbol -> {
            Location location = symbol.getLocation().getLeft();
            assertThat(symbol.getName()).endsWith(name);
            assertThat(Path.of(URI.create(location.getUri()))).isEqualTo(project.path(file));
            assertThat(location.getRange().getStart().getLine() + 1).isEqualTo(line);
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "#", "#0", "#12", "#-1", "#99999999999999999999", "0x", "0x1", "0xfffffffffffffffff", "(*["})
    void aQueryForNothingFindsNothing(String query) {
        assertThat(client.symbols(query)).isEmpty();
    }

    @Test
    void aPackedIdFindsTheFunctionOfItsLibrary() throws IOException {
        project.add("workspace/plugin.cpp", "workspace/libplugin.so")
                .settings("binaries: [build/calc, {path: libplugin.so, objectId: 1}]");
        client.reextract();

        assertThat(client.symbols("#16777217"))
                .extracting(WorkspaceSymbol::getName)
                .containsExactly("#16777217 plug(int)");
        assertThat(client.symbols("#0x1000001"))
                .extracting(WorkspaceSymbol::getName)
                .containsExactly("#0x1000001 plug(int)");
        assertThat(client.symbols("#0x2000001")).isEmpty();
        assertThat(client.open("plugin.cpp").hover("plug(")).contains("#16777217", "0x1000001");
    }

    @Test
    void aClickOnAnyLensShowsWhatItStandsFor() {
        List<? extends CodeLens> lenses = calc.codeLenses();
        lenses.forEach(lens -> client.run(lens.getCommand()));

        assertThat(client.inbox.messages).hasSameSizeAs(lenses).allMatch(message -> message.startsWith("Info: "));
        assertThat(client.inbox.messages.get(1)).contains("#2 parse(int, int)", "tail · 0x20161a · line 11");
    }

    @Test
    void detailsListEachFunctionWithItsSleds() {
        JsonArray items = calc.details("GETTERS\n");

        assertThat(items)
                .extracting(item -> item.getAsJsonObject().get("label").getAsString())
                .containsExactly("#6 first()", "#7 second()");
        assertThat(items.get(0).getAsJsonObject().getAsJsonArray("children"))
                .extracting(sled -> sled.getAsJsonObject().get("description").getAsString())
                .containsExactly("0x201730 · line 36", "0x201740 · line 36");
    }

    @Test
    void theOverlayCanBeTurnedOffAndOn() {
        client.command("sledlens.toggleOverlay");
        assertThat(calc.lenses()).isEmpty();
        assertThat(calc.hints()).isEmpty();
        assertThat(calc.hover("parse(")).isNull();

        client.command("sledlens.toggleOverlay");
        assertThat(calc.lenses()).hasSize(9);
        assertThat(client.inbox.lensRefreshes).hasValueGreaterThanOrEqualTo(2);
    }

    @Test
    void anySpellingOfAUriIsTheSameFile() throws IOException {
        Path header = project.path("calc.h");
        String escaped = header.toUri().toString().replace("+", "%2B");
        for (String uri : List.of(escaped, "file://" + header, "file:" + header, "FILE://localhost" + header)) {
            Tab tab = client.open(header, uri);
            assertThat(tab.lenses()).as(uri).hasSize(1);
            tab.close();
        }
        assertThat(client.open(header, "untitled:Untitled-1").lenses()).isEmpty();
    }
}
