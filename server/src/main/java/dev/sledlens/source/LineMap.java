package dev.sledlens.source;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * A line diff of a compiled text and the edited one. Lines that occur once on each side are anchors, wherever they moved,
 * and take their equal neighbours along (Heckel, 1978); then the same is done in each gap between two matches.
 */
final class LineMap {
    /** Lines of the edited text, both included. */
    record Range(int firstLine, int lastLine) {}

    /** Each round takes linear time. Lines that are not matched after the last count as changed. */
    private static final int MAX_ROUNDS = 8;

    /** Fewer lines say too little about where their block belongs. */
    private static final int MIN_SHARED_LINES = 50;

    private static final int NONE = -1;

    private final int[] currentOf;
    private final int[] compiledOf;

    private LineMap(SourceText compiled, SourceText current) {
        currentOf = new int[compiled.lineCount()];
        compiledOf = new int[current.lineCount()];
        Arrays.fill(currentOf, NONE);
        Arrays.fill(compiledOf, NONE);
        matchSharedBlocks(compiled, current);
        boolean matchedMore = true;
        for (int round = 0; matchedMore && round < MAX_ROUNDS; round++) {
            matchedMore = matchGaps(compiled, current);
        }
    }

    static LineMap between(SourceText compiled, SourceText current) {
        return new LineMap(compiled, current);
    }

    /** -1 if the line was changed or deleted, or never existed. */
    int currentLine(int compiledLine) {
        return compiledLine < 0 || compiledLine >= currentOf.length ? NONE : currentOf[compiledLine];
    }

    boolean isNew(int currentLine) {
        return compiledOf[currentLine] == NONE;
    }

    /** The line itself or, if it was changed, the new lines after the nearest unchanged one above it. */
    Range place(int compiledLine) {
        if (currentOf[compiledLine] != NONE) {
            return new Range(currentOf[compiledLine], currentOf[compiledLine]);
        }
        int above = compiledLine;
        while (above >= 0 && currentOf[above] == NONE) {
            above--;
        }
        int first = above < 0 ? 0 : currentOf[above] + 1;
        return new Range(first, gapEnd(compiledOf, first) - 1);
    }

    /** The blocks that no edit has touched need no comparing, which leaves little to do in a large file. */
    private void matchSharedBlocks(SourceText compiled, SourceText current) {
        Map<TextBlock, Integer> firstLinesNow = new HashMap<>();
        for (int block = 0; block < current.blocks().size(); block++) {
            firstLinesNow.put(current.blocks().get(block), current.firstLineOf(block));
        }
        for (int block = 0; block < compiled.blocks().size(); block++) {
            Integer firstNow = firstLinesNow.get(compiled.blocks().get(block));
            int first = compiled.firstLineOf(block);
            int end = compiled.firstLineOf(block + 1);
            if (firstNow != null && end - first >= MIN_SHARED_LINES) {
                for (int line = first, now = firstNow; line < end; line++, now++) {
                    currentOf[line] = now;
                    compiledOf[now] = line;
                }
            }
        }
    }

    private boolean matchGaps(SourceText compiled, SourceText current) {
        boolean matchedMore = false;
        for (int from = 0; from < currentOf.length; from++) {
            if (currentOf[from] != NONE) {
                continue;
            }
            int nowFrom = from == 0 ? 0 : currentOf[from - 1] + 1;
            int to = gapEnd(currentOf, from);
            matchedMore |= matchGap(compiled, from, to, current, nowFrom, gapEnd(compiledOf, nowFrom));
            from = to;
        }
        return matchedMore;
    }

    private static int gapEnd(int[] matches, int from) {
        int end = from;
        while (end < matches.length && matches[end] == NONE) {
            end++;
        }
        return end;
    }

    /** Matches lines of two ranges in which none is matched yet, and tells whether it found any. */
    private boolean matchGap(SourceText compiled, int from, int to, SourceText current, int nowFrom, int nowTo) {
        int head = matchRun(compiled, from, current, nowFrom, 1);
        int tail = matchRun(compiled, to - 1, current, nowTo - 1, -1);
        boolean matched = head + tail > 0;
        if (from + head >= to - tail || nowFrom + head >= nowTo - tail) {
            return matched;
        }
        IntIntHashMap before = uniqueLines(compiled, from + head, to - tail);
        IntIntHashMap after = uniqueLines(current, nowFrom + head, nowTo - tail);
        // All anchors come first, so that a run cannot take the line of a later one.
        int[] anchors = new int[before.size()];
        int count = 0;
        int[] hashes = compiled.lineHashes();
        for (int line = from + head; line < to - tail; line++) {
            int now = after.getOrDefault(hashes[line], NONE);
            if (now != NONE
                    && before.get(hashes[line]) == line
                    && compiled.sameLine(line, current, now)
                    && !compiled.line(line).isBlank()) {
                currentOf[line] = now;
                compiledOf[now] = line;
                anchors[count++] = line;
            }
        }
        for (int step = 1; step >= -1; step -= 2) {
            for (int i = 0; i < count; i++) {
                matchRun(compiled, anchors[i] + step, current, currentOf[anchors[i]] + step, step);
            }
        }
        return matched || count > 0;
    }

    private int matchRun(SourceText compiled, int first, SourceText current, int nowFirst, int step) {
        int length = 0;
        for (int line = first, now = nowFirst;
                isFree(currentOf, line) && isFree(compiledOf, now) && compiled.sameLine(line, current, now);
                line += step, now += step) {
            currentOf[line] = now;
            compiledOf[now] = line;
            length++;
        }
        return length;
    }

    private static boolean isFree(int[] matches, int line) {
        return line >= 0 && line < matches.length && matches[line] == NONE;
    }

    /** Each line's number by its hash, or NONE for a hash that occurs more than once. */
    private static IntIntHashMap uniqueLines(SourceText text, int from, int to) {
        IntIntHashMap lines = new IntIntHashMap();
        int[] hashes = text.lineHashes();
        for (int line = from; line < to; line++) {
            lines.put(hashes[line], lines.containsKey(hashes[line]) ? NONE : line);
        }
        return lines;
    }
}
