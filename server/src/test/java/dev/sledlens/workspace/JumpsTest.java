package dev.sledlens.workspace;

import static dev.sledlens.workspace.Ledger.title;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.WorkspaceSymbol;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A jump lands on its function, or says that it is gone. IDs and addresses are from testdata/edits/first.yaml. */
class JumpsTest extends LedgerSession {

    @ParameterizedTest
    @CsvSource({"first, true", "first, false", "first-dwarf4, true", "first-dwarf4, false"})
    void followsAClosedFileThatChangedOnDisk(String build, boolean seenBefore) throws IOException {
        serve(build);
        if (seenBefore) {
            Tab tab = client.open(ledger.source);
            tab.lenses();
            tab.close();
        }

        ledger.write("\n".repeat(5) + Ledger.firstText());
        assertThat(jump("#1")).isEqualTo("8 XRay #1 · ledger");
        assertThat(jump("#6")).isEqualTo("25 XRay #6 · ledger");

        ledger.write(Ledger.firstText().replace("volatile int sink;\n\n" + POST_INT, "volatile int sink;\n\n"));
        assertThat(jump("#2")).isEqualTo("3 XRay #2 · ledger");
        assertThat(jump("#1"))
                .isEqualTo("1 XRay #1 · ledger · " + (seenBefore ? "" : "probably ") + "gone from ledger.cpp");
    }

    @Test
    void saysThatAFunctionDeletedInTheEditorIsGone() throws IOException {
        serve("first");
        Tab tab = client.open(ledger.source);

        tab.replace(POST_INT, "");

        assertThat(jump("#1")).isEqualTo("1 XRay #1 · ledger · gone from ledger.cpp");
        assertThat(jump("#2")).isEqualTo("3 XRay #2 · ledger");
    }

    /** The source is dated before the link in one case, so that only the signatures show the change. */
    @ParameterizedTest
    @CsvSource({"first, false", "first-dwarf4, false", "first-dwarf4, true"})
    void overloadsThatWereSwappedUnseenKeepTheirLenses(String build, boolean linkedLater) throws IOException {
        ledger = new Ledger(folder, build);
        ledger.write(Ledger.firstText().replace(POST_INT + POST_LONG, POST_LONG + POST_INT));
        if (linkedLater) {
            ledger.touch(ledger.binary);
        }
        Tab tab = start();

        assertThat(tab.lenses()).startsWith("3: " + title(2) + " · stale", "8: " + title(1) + " · stale");

        tab.replace("volatile", "\nvolatile");
        assertThat(tab.lenses()).startsWith("4: " + title(2) + " · stale", "9: " + title(1) + " · stale");
        assertThat(tab.hover("post(long")).contains("XRay #2");
    }

    @Test
    void anUndoBackToATextThatWasNeverSavedHereClearsTheMarks() throws IOException {
        ledger = new Ledger(folder, "first");
        ledger.write(Ledger.secondText());
        Tab tab = start();
        assertThat(tab.lenses()).allMatch(lens -> lens.endsWith("stale"));

        tab.setText(Ledger.firstText());

        assertThat(tab.lenses()).hasSize(7).noneMatch(lens -> lens.endsWith("stale"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"0x%x", "%x", "%X", "%016x"})
    void findsAnAddressHoweverAToolPrintsIt(String format) throws IOException {
        serve("first");
        Matcher second = Pattern.compile("id: 2, address: 0x(\\w+)")
                .matcher(Files.readString(TestData.path("edits/first.yaml")));
        assertThat(second.find()).isTrue();

        assertThat(jump(format.formatted(Long.parseLong(second.group(1), 16)))).isEqualTo("8 XRay #2 · ledger");
    }

    /** As "12 container", with lines from 1. */
    private String jump(String query) {
        List<? extends WorkspaceSymbol> found = client.symbols(query);
        assertThat(found).hasSize(1);
        return (found.get(0).getLocation().getLeft().getRange().getStart().getLine() + 1) + " "
                + found.get(0).getContainerName();
    }
}
