package dev.sledlens.text;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lines up rows of text for a terminal. */
public final class Columns {
    private static final String GAP = "  ";

    private final String alignments;
    private final List<String[]> rows = new ArrayList<>();
    private final int[] widths;

    /** @param alignments for each column "l" or "r" */
    public Columns(String alignments) {
        this.alignments = alignments;
        widths = new int[alignments.length()];
    }

    public void add(String... cells) {
        String[] row = new String[cells.length];
        for (int column = 0; column < cells.length; column++) {
            row[column] = Escapes.plain(cells[column]);
            widths[column] = Math.max(widths[column], widthOf(row[column]));
        }
        rows.add(row);
    }

    /** A column that is empty in all rows takes no room. */
    public Stream<String> lines() {
        return rows.stream().map(this::lineOf);
    }

    private String lineOf(String[] row) {
        StringBuilder line = new StringBuilder();
        for (int column = 0; column < row.length; column++) {
            String padding = " ".repeat(widths[column] - widthOf(row[column]));
            line.append(alignments.charAt(column) == 'r' ? padding + row[column] : row[column] + padding);
            line.append(widths[column] > 0 ? GAP : "");
        }
        return line.toString().stripTrailing();
    }

    private static int widthOf(String cell) {
        return cell.codePointCount(0, cell.length());
    }
}
