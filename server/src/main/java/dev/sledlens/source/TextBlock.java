package dev.sledlens.source;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** An immutable string with the offsets of its lines. What follows the last line end is a line too. */
final class TextBlock {
    private final String text;
    private final int[] lineStarts;
    private final int visibleLength;
    private volatile int @Nullable [] lineHashes;

    /** What the parser made of this block. It lives here so that all texts that share the block share the work. */
    volatile @Nullable Object parsed;

    TextBlock(String text) {
        this.text = text;
        IntArrayList starts = new IntArrayList();
        starts.add(0);
        int lineEndChars = 0;
        // indexOf is several times quicker than a loop over the characters.
        int feed = text.indexOf('\n');
        int carriageReturn = text.indexOf('\r');
        while (feed >= 0 || carriageReturn >= 0) {
            if (carriageReturn < 0 || (feed >= 0 && feed < carriageReturn)) {
                starts.add(feed + 1);
                feed = text.indexOf('\n', feed + 1);
            } else {
                if (feed != carriageReturn + 1) {
                    starts.add(carriageReturn + 1);
                }
                carriageReturn = text.indexOf('\r', carriageReturn + 1);
            }
            lineEndChars++;
        }
        lineStarts = starts.toArray();
        visibleLength = text.length() - lineEndChars;
    }

    String text() {
        return text;
    }

    int lineCount() {
        return lineStarts.length;
    }

    /** The length without line ends. */
    int visibleLength() {
        return visibleLength;
    }

    String line(int line) {
        return text.substring(lineStarts[line], lineEnd(line));
    }

    boolean sameLine(int line, TextBlock other, int otherLine) {
        int length = lineEnd(line) - lineStarts[line];
        return length == other.lineEnd(otherLine) - other.lineStarts[otherLine]
                && text.regionMatches(lineStarts[line], other.text, other.lineStarts[otherLine], length);
    }

    /** The {@link String#hashCode} of each line. */
    int[] lineHashes() {
        int[] hashes = lineHashes;
        if (hashes == null) {
            hashes = new int[lineCount()];
            Arrays.setAll(hashes, line -> line(line).hashCode());
            lineHashes = hashes;
        }
        return hashes;
    }

    /** A column past the end of its line means that end, and a line past the last means the end of the block. */
    int offset(int line, int column) {
        if (line < 0) {
            return 0;
        }
        return line >= lineCount()
                ? text.length()
                : lineStarts[line] + Math.min(Math.max(column, 0), lineEnd(line) - lineStarts[line]);
    }

    int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found : -found - 2;
    }

    int columnAt(int offset) {
        return offset - lineStarts[lineAt(offset)];
    }

    int lineEnd(int line) {
        if (line + 1 == lineCount()) {
            return text.length();
        }
        int next = lineStarts[line + 1];
        return text.startsWith("\r\n", next - 2) ? next - 2 : next - 1;
    }

    int indentation(int line) {
        int start = lineStarts[line];
        int end = start;
        while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
            end++;
        }
        return end - start;
    }

    /** The characters that end this line or, for the last one, the line before it. */
    String lineEnding(int line) {
        int ended = Math.min(line, lineCount() - 2);
        return ended < 0 ? "\n" : text.substring(lineEnd(ended), lineStarts[ended + 1]);
    }
}
