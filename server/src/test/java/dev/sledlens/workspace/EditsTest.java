package dev.sledlens.workspace;

import static dev.sledlens.workspace.Ledger.title;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Marks follow edits. A build named dwarf4 has no checksums, so times decide. IDs are from the maps beside it. */
class EditsTest extends LedgerSession {
    private static final String TEMPLATE = "XRay ×2 · 2 entry · 2 exit · 0 tail";
    private static final List<String> FIRST = List.of(
            "3: " + title(1),
            "8: " + title(2),
            "14: " + title(5),
            "20: " + title(6),
            "26: " + TEMPLATE,
            "31: " + title(3),
            "37: " + title(4));

    @ParameterizedTest
    @ValueSource(strings = {"first", "first-dwarf4"})
    void lensesHintsAndHoversMoveWithTheirFunctions(String build) throws IOException {
        Tab tab = open(build);
        assertThat(tab.lenses()).isEqualTo(FIRST);
        assertThat(tab.hints()).startsWith("5: exit", "10: exit");

        tab.replace("int post(long", "// Two\n// lines.\nint post(long");
        assertThat(tab.lenses()).startsWith("3: " + title(1), "10: " + title(2), "16: " + title(5));
        assertThat(tab.hints()).startsWith("5: exit", "12: exit");
        assertThat(tab.hover("post(long")).contains("XRay #2").containsPattern("\\| exit \\| .* \\| 12 \\|");
        assertThat(tab.hover("Two")).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"first", "first-dwarf4"})
    void anEditedFunctionIsStaleUntilTheEditIsUndone(String build) throws IOException {
        Tab tab = open(build);
        tab.replace("value + sink", "value - sink");
        assertThat(stale(tab)).containsExactly("26: " + TEMPLATE + " · stale");
        assertThat(tab.hover("round_to")).contains("edited after it was compiled", "Rebuild");
        assertThat(tab.hints()).as("the line of its exits was changed").noneMatch(hint -> hint.startsWith("27:"));

        tab.replace("value - sink", "value + sink");
        assertThat(tab.lenses()).isEqualTo(FIRST);
        assertThat(tab.hints()).contains("27: exit ×2");
    }

    @Test
    void aDeletedFunctionLeavesNoLensOnItsNamesake() throws IOException {
        Tab tab = open("first");
        tab.replace(POST_INT, "");
        assertThat(tab.lenses())
                .startsWith("3: " + title(2))
                .contains("26: " + title(3))
                .hasSize(6);
        assertThat(tab.hints()).hasSize(6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"first", "first-dwarf4"})
    void marksHoldAcrossSaveCloseAndReopen(String build) throws IOException {
        Tab tab = open(build);
        tab.replace("volatile", "\n\nvolatile");
        tab.replace("value + sink", "value - sink");
        List<String> edited = tab.lenses();
        assertThat(stale(tab)).containsExactly("28: " + TEMPLATE + " · stale");

        save(tab);
        assertThat(tab.lenses()).isEqualTo(edited);
        tab.close();
        tab = client.open(ledger.source);
        assertThat(tab.lenses()).isEqualTo(edited);

        tab.setText(Ledger.firstText());
        assertThat(tab.lenses()).isEqualTo(FIRST);
        tab.close();
        assertThat(client.open(ledger.source).lenses())
                .as("closed without saving")
                .isEqualTo(edited);
    }

    @ParameterizedTest
    @ValueSource(strings = {"first", "first-dwarf4"})
    void theCompiledTextIsNotForgottenAfterManySaves(String build) throws IOException {
        Tab tab = open(build);
        tab.lenses();
        for (int i = 0; i < 50; i++) {
            tab.replace("volatile", "\nvolatile");
            save(tab);
            tab.hints();
        }
        assertThat(tab.lenses()).startsWith("53: " + title(1));
    }

    @ParameterizedTest
    @CsvSource({"first, second", "first-dwarf4, second-dwarf4"})
    void aRebuildLandsUnderUnsavedEdits(String build, String next) throws IOException {
        Tab tab = open(build);
        tab.setText(Ledger.secondText());
        save(tab);
        assertThat(tab.lensesAt("int open_books")).isEmpty();
        tab.replace("volatile", "\n\n\nvolatile");
        tab.replace("-sink", "+sink");

        ledger.link(next);
        TestClient.eventually(() -> assertThat(tab.lenses())
                .startsWith(
                        "6: " + title(1) + " · stale",
                        "10: " + title(2),
                        "14: " + title(3),
                        "20: XRay: no sleds · marked never-instrument"));
        assertThat(stale(tab)).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"first, second", "first-dwarf4, second-dwarf4"})
    void aFileIsSavedAgainBetweenCompilingAndLinking(String build, String next) throws IOException {
        Tab tab = open(build);
        tab.setText(Ledger.secondText());
        save(tab);
        tab.lenses();
        tab.replace("volatile", "\n\n\nvolatile");
        save(tab);

        ledger.link(next);
        client.reextract();
        assertThat(tab.lenses()).startsWith("6: " + title(1), "10: " + title(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"first", "first-dwarf4"})
    void aFileThatChangedBeforeTheServerSawItIsStaleThroughout(String build) throws IOException {
        ledger = new Ledger(folder, build);
        ledger.write(Ledger.secondText());
        Tab tab = start();
        assertThat(stale(tab)).hasSize(7).isEqualTo(tab.lenses());
        assertThat(tab.lensesAt("int post(long")).containsExactly(title(2) + " · stale");
        assertThat(tab.lensesAt("int open_books")).isEmpty();
        assertThat(tab.hover("main")).contains("differs from the one that was compiled", "Rebuild");
        assertThat(tab.hints()).isEmpty();
    }

    @Test
    void theChecksumOutweighsATimeBeforeTheLink() throws IOException {
        ledger = new Ledger(folder, "first");
        ledger.write(Ledger.firstText().replace("value + sink", "value - sink"));
        ledger.touch(ledger.binary);
        assertThat(stale(start())).hasSize(7);
    }

    @Test
    void withoutAChecksumFunctionsOnOtherLinesOutweighTheTime() throws IOException {
        ledger = new Ledger(folder, "first-dwarf4");
        ledger.write(Ledger.secondText());
        ledger.touch(ledger.binary);
        assertThat(stale(start())).hasSize(7);
    }

    @ParameterizedTest
    @CsvSource({"first, 0", "first-dwarf4, 7"})
    void aTouchedFileIsStaleOnlyWhereNoChecksumCanTell(String build, int staleLenses) throws IOException {
        ledger = new Ledger(folder, build);
        ledger.touch(ledger.source);
        Tab tab = start();
        assertThat(tab.lenses()).hasSize(7);
        assertThat(stale(tab)).hasSize(staleLenses);
    }

    @Test
    void aFileTouchedWhileTheServerRunsIsNotStale() throws IOException {
        Tab tab = open("first-dwarf4");
        tab.lenses();
        ledger.touch(ledger.source);
        assertThat(tab.lenses()).isEqualTo(FIRST);
    }

    @Test
    void aSourceCopiedJustAfterItsBinaryIsNotStale() throws IOException {
        ledger = new Ledger(folder, "first-dwarf4");
        Files.delete(ledger.source);
        ledger.write(Ledger.firstText());
        FileTime copied = Files.getLastModifiedTime(ledger.binary);
        Files.setLastModifiedTime(ledger.source, FileTime.fromMillis(copied.toMillis() + 300));
        assertThat(start().lenses()).isEqualTo(FIRST);
    }

    @ParameterizedTest
    @CsvSource({"first, true", "first-crlf, false", "first-crlf, true"})
    void otherLineEndsAreNoChange(String build, boolean checkedOutWithCrlf) throws IOException {
        ledger = new Ledger(folder, build);
        ledger.write(Ledger.firstText().replace("\n", checkedOutWithCrlf ? "\r\n" : "\n"));
        Tab tab = start();
        assertThat(tab.lenses()).isEqualTo(FIRST);

        tab.replace("value + sink", "value - sink");
        assertThat(stale(tab)).containsExactly("26: " + TEMPLATE + " · stale");
    }

    private void save(Tab tab) throws IOException {
        ledger.write(tab.text());
        client.server.getTextDocumentService().didSave(new DidSaveTextDocumentParams(tab.id()));
    }
}
