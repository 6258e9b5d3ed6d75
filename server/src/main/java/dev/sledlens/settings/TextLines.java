package dev.sledlens.settings;

import dev.sledlens.settings.SettingValue.LineSpan;

/** Turns SnakeYAML's positions, which count code points, into an editor's lines and UTF-16 columns. */
final class TextLines {
    private final String text;
    private final int[] lines;
    private final int[] columns;
    private final int[] lineEnds;
    private final int[] lineOffsets;

    TextLines(String text) {
        this.text = text;
        int count = text.codePointCount(0, text.length());
        lines = new int[count + 1];
        columns = new int[count + 1];
        lineEnds = new int[count + 1];
        lineOffsets = new int[count + 1];
        int line = 0;
        int offset = 0;
        for (int index = 0; index <= count; index++) {
            lines[index] = line;
            columns[index] = offset - lineOffsets[line];
            int next = index < count ? text.codePointAt(offset) : 0;
            offset += Character.charCount(next);
            if (next == '\n' || (next == '\r' && !text.startsWith("\n", offset))) {
                lineOffsets[++line] = offset;
            } else if (next != '\r' && index < count) {
                lineEnds[line] = offset - lineOffsets[line];
            }
        }
    }

    /** From one code point to another, or to the end of the line if the other is on a later one. */
    LineSpan span(int from, int to) {
        int start = Math.min(from, lines.length - 1);
        int line = lines[start];
        int end = to < lines.length && lines[to] == line ? columns[to] : lineEnds[line];
        return new LineSpan(line, Math.min(columns[start], lineEnds[line]), Math.min(end, lineEnds[line]));
    }

    LineSpan restOfLine(int from) {
        return span(from, Integer.MAX_VALUE);
    }

    String line(int line) {
        return text.substring(lineOffsets[line], lineOffsets[line] + lineEnds[line]);
    }
}
