package dev.sledlens.overlay;

import dev.sledlens.text.Escapes;
import dev.sledlens.view.Freshness;
import java.util.List;

/** A hover under construction. All that it is given is Markdown already: see {@link Escapes#code}. */
final class Markdown {
    /** A line end inside a paragraph. */
    static final String BREAK = "  \n";

    private static final int MAX_ROWS = 16;
    private static final int MAX_NAME = 400;

    private final StringBuilder text = new StringBuilder();

    static String name(String name) {
        return Escapes.code(Escapes.clipped(name, MAX_NAME));
    }

    void paragraph(String paragraph) {
        text.append(text.isEmpty() ? "" : "\n\n").append(paragraph);
    }

    void rule() {
        if (!text.isEmpty()) {
            paragraph("---");
        }
    }

    /** {@code total} may exceed the rows given, of which {@link #rowsOf} are wanted. */
    void table(List<String> headings, List<List<String>> rows, int total) {
        StringBuilder table = new StringBuilder("| " + String.join(" | ", headings) + " |\n|");
        table.append(":--|".repeat(headings.size()));
        for (List<String> row : rows) {
            table.append("\n| ").append(String.join(" | ", row)).append(" |");
        }
        paragraph(table.toString());
        if (total > rows.size()) {
            more(total - rows.size());
        }
    }

    static int rowsOf(int total) {
        return Math.min(total, MAX_ROWS);
    }

    void more(int count) {
        paragraph("… and " + count + " more. Click the lens to see all.");
    }

    void freshness(Freshness freshness) {
        if (freshness == Freshness.EDITED) {
            paragraph("**Stale:** this was edited after it was compiled. Rebuild to bring it up to date.");
        } else if (freshness == Freshness.FILE_DIFFERS) {
            paragraph("**Stale:** this file differs from the one that was compiled. Rebuild to bring it up to date.");
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
