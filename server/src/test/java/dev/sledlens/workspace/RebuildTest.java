package dev.sledlens.workspace;

import static dev.sledlens.workspace.Ledger.title;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the editor is told of a rebuild. The IDs are those of first.yaml and second.yaml in testdata/edits. */
class RebuildTest {
    private static final String CHANGES = "2 functions gained sleds, 1 lost them, 7 changed ID";

    private Ledger ledger;
    private TestClient client;
    private Tab tab;

    @BeforeEach
    void start(@TempDir Path folder) throws IOException {
        ledger = new Ledger(folder, "first");
        client = TestClient.start(folder);
        tab = client.open(ledger.source);
        assertThat(tab.hover("main")).contains("XRay #4").doesNotContain("previous build");
        tab.setText(Ledger.secondText());
        ledger.write(tab.text());
    }

    @AfterEach
    void stop() throws IOException {
        client.close();
    }

    @Test
    void aReextractSaysInOneLineWhatChangedAndOffersTheList() throws IOException {
        client.inbox.pressesButtons = true;
        ledger.link("second");
        client.reextract();
        assertThat(client.inbox.messages).containsExactly("Info: ledger: " + CHANGES);

        TestClient.eventually(() -> assertThat(client.inbox.shownDocuments).hasSize(1));
        assertThat(Files.readAllLines(Path.of(URI.create(client.inbox.shownDocuments.get(0)))))
                .contains(
                        "lost        #2              post(long)",
                        "gained      #2              open_books()",
                        "renumbered  #4 -> #5        main");
    }

    @Test
    void theHoverGivesThePreviousId() throws IOException {
        ledger.link("second");
        client.reextract();
        assertThat(tab.hover("main")).contains("XRay #5", "It was #4 in the previous build.");
        assertThat(tab.hover("open_books")).contains("It had no sleds in the previous build.");
    }

    @Test
    void anUnaskedReloadOnlyUpdatesTheStatusAndKeepsTheNewsForAReextract() throws IOException {
        ledger.link("second");
        TestClient.eventually(() -> assertThat(tab.lensesAt("int main")).containsExactly(title(5)));
        assertThat(tab.hover("main")).contains("It was #4");
        assertThat(client.inbox.messages).isEmpty();
        assertThat(client.status().get("text").getAsString()).contains("last rebuild: " + CHANGES);

        client.reextract();
        assertThat(client.inbox.messages).endsWith("Info: ledger: " + CHANGES);
    }

    @Test
    void aSecondReextractHasNoNewsAndKeepsThePreviousIds() throws IOException {
        ledger.link("second");
        client.reextract();
        client.reextract();
        assertThat(client.inbox.messages.get(1)).endsWith("no function gained or lost sleds or changed ID");
        assertThat(tab.hover("main")).contains("It was #4");
        client.command("sledlens.showChanges");
        TestClient.eventually(() -> assertThat(client.inbox.shownDocuments).hasSize(1));
    }

    @Test
    void theLastRealChangeOutlivesRebuildsThatChangeNothing() throws IOException {
        for (int link = 0; link < 3; link++) {
            ledger.link("second");
            client.reextract();
        }
        assertThat(client.inbox.messages)
                .filteredOn(message -> message.contains(CHANGES))
                .hasSize(1);

        client.command("sledlens.showChanges");

        TestClient.eventually(() -> assertThat(client.inbox.shownDocuments).hasSize(1));
        assertThat(Path.of(URI.create(client.inbox.shownDocuments.get(0))))
                .content()
                .contains(CHANGES);
    }

    @Test
    void aRelinkOfTheSameCodeChangesNothing() throws IOException {
        ledger.link("first");
        client.reextract();
        assertThat(client.inbox.messages)
                .singleElement()
                .asString()
                .endsWith("no function gained or lost sleds or changed ID");
        assertThat(tab.hover("main")).contains("XRay #4").doesNotContain("previous build");
    }

    @Test
    void aBinaryThatIsOverwrittenInPlaceIsComparedToo() throws IOException {
        Files.write(ledger.binary, Files.readAllBytes(TestData.path("edits/second")));
        client.reextract();
        assertThat(client.inbox.messages).containsExactly("Info: ledger: " + CHANGES);
    }

    @Test
    void aBinaryThatWasGoneForAWhileIsComparedWithTheLastGoodOne() throws IOException {
        Files.delete(ledger.binary);
        client.reextract();
        ledger.link("second");
        client.reextract();
        assertThat(client.inbox.messages).endsWith("Info: ledger: " + CHANGES);
    }
}
