package dev.sledlens.source;

import java.util.ArrayList;
import java.util.List;

/**
 * Cuts a text into blocks of whole lines. It prefers to cut where a function seems to end, since a block can then be
 * parsed alone. A wrong guess costs only time: {@link Segment} checks each cut.
 */
final class BlockSplitter {
    private static final int TAB_WIDTH = 8;

    private BlockSplitter() {}

    /** Blocks of about {@code size} characters. All but the last end with a line end. */
    static List<TextBlock> split(String text, int size) {
        TextBlock whole = new TextBlock(text);
        List<TextBlock> blocks = new ArrayList<>();
        int start = 0;
        while (text.length() - start > 2L * size) {
            int lastLine = bestLastLine(whole, whole.lineAt(start + size / 2), whole.lineAt(start + size));
            int end = whole.offset(lastLine + 1, 0);
            if (end == text.length()) {
                break;
            }
            blocks.add(new TextBlock(text.substring(start, end)));
            start = end;
        }
        blocks.add(start == 0 ? whole : new TextBlock(text.substring(start)));
        return blocks;
    }

    /** The last of the least indented lines that close a brace. */
    private static int bestLastLine(TextBlock text, int from, int to) {
        int best = to;
        int bestIndentation = Integer.MAX_VALUE;
        for (int line = to; line >= from && bestIndentation > 0; line--) {
            String content = text.line(line);
            // GNU style indents with spaces up to the first tab stop.
            int indentation = text.indentation(line) + (content.startsWith("\t") ? TAB_WIDTH - 1 : 0);
            if (indentation < bestIndentation && closesBrace(content)) {
                best = line;
                bestIndentation = indentation;
            }
        }
        return best;
    }

    private static boolean closesBrace(String line) {
        int comment = line.indexOf(" /");
        String code = (comment < 0 ? line : line.substring(0, comment)).stripTrailing();
        return code.endsWith("}") || code.endsWith("};");
    }
}
