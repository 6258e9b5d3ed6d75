package dev.sledlens.overlay;

import dev.sledlens.text.Escapes;
import dev.sledlens.view.Freshness;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A hover under construction. All that it is given is Markdown already: see {@link Escapes#code}. */
final class Markdown {
    /** A line end inside a paragraph. */
    static final String BREAK = "  \n";

    private static final int MAX_ROWS = 16;
    private static final int MAX_NAME = 400;

    private final StringBuilder text = new StringBuilder();
    private final Set<String> shownCommands = new HashSet<>();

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

    /** Leaves out those that the page has already, as when two mechanisms have the same symbols. */
    void commands(String opening, List<String> commands) {
        List<String> fresh =
                commands.stream().filter(shownCommands::add).map(Escapes::code).toList();
        if (!fresh.isEmpty()) {
            paragraph(opening + " " + String.join(BREAK + "or ", fresh));
        }
    }

    void more(int count) {
        paragraph("… and " + count + " more. Click the lens to see all.");
    }

    void freshness(Freshness freshness) {
        if (freshness == Freshness.EDITED) {
            paragraph("**Stale:** this was edited after it was compiled. Rebuild to bring it up to date.");
        } else if (freshness == Freshness.HEADER_EDITED) {
            paragraph(
                    "**Stale:** a header has changed its attributes since it was compiled. Rebuild to bring it up to date.");
        } else if (freshness == Freshness.FILE_DIFFERS) {
            paragraph("**Stale:** this file differs from the one that was compiled. Rebuild to bring it up to date.");
        }
    }

    @Override
    public String toString() {
        return text.toString();
    }
}
