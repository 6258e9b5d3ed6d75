package dev.sledlens.workspace;

import static dev.sledlens.workspace.Ledger.title;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Test;

/** In a large file, lenses are carried from one key to the next. The ledger's functions stand far apart here. */
class LargeFileTest extends LedgerSession {
    private static final List<String> TYPED = List.of(
            "\n",
            "// note\n",
            "sink = 1;\n",
            "void unfinished() {\n",
            "}\n",
            "/*\n",
            "*/\n",
            POST_INT,
            POST_LONG,
            "__attribute__((noinline)) int post(long);\n",
            "#define post renamed\n",
            "namespace moved {\n");

    @Test
    void anEditMarksAndMovesLensesFarFromIt() throws IOException {
        Tab tab = openSpreadOut();

        tab.replace("volatile", "\n\nvolatile");
        assertThat(tab.lensesAt("int post(long")).containsExactly(title(2));

        tab.replace("volatile", "[[clang::xray_never_instrument]] int post(long);\nvolatile");
        assertThat(stale(tab)).containsExactly(tab.lineOf("int post(long amount") + 1 + ": " + title(2) + " · stale");

        tab.replace(POST_INT, "");
        assertThat(tab.lenses()).hasSize(6);
        tab.replace("int main", POST_INT + "int main");
        assertThat(tab.lensesAt(POST_INT)).containsExactly(title(1));
    }

    @Test
    void lensesAfterAnyKeysAreThoseOfAServerThatOpensTheText() throws IOException {
        Tab tab = openSpreadOut();
        Random random = new Random(5);
        try (TestClient other = TestClient.start(folder)) {
            for (int step = 0; step < 40; step++) {
                List<? extends CodeLens> lenses = tab.codeLenses();
                int near = lenses.isEmpty()
                        ? 1
                        : lenses.get(random.nextInt(lenses.size()))
                                .getRange()
                                .getStart()
                                .getLine();
                Position at = new Position(near - 1 + random.nextInt(3), 0);
                String typed = TYPED.get(random.nextInt(TYPED.size()));
                tab.apply(new TextEdit(new Range(at, at), typed));

                Tab fresh = other.open(ledger.source);
                fresh.setText(tab.text());
                assertThat(tab.codeLenses()).as("step %d", step).isEqualTo(fresh.codeLenses());
                fresh.close();
                if (random.nextInt(5) > 0) {
                    tab.apply(new TextEdit(
                            new Range(
                                    at,
                                    new Position(
                                            at.getLine() + (int) typed.lines().count(), 0)),
                            ""));
                }
            }
        }
    }

    private Tab openSpreadOut() throws IOException {
        Tab tab = open("first");
        StringBuilder text = new StringBuilder();
        for (String piece : tab.text().split("(?<=\n}\n\n)", -1)) {
            text.append(piece);
            for (int i = 0; i < 400; i++) {
                text.append("int filler_%d() {\n  return 0; // Not compiled.\n}\n\n".formatted(text.length()));
            }
        }
        tab.setText(text.toString());
        assertThat(tab.lenses()).hasSize(7);
        return tab;
    }
}
