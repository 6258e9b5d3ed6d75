package dev.sledlens.source;

import static dev.sledlens.source.Tokens.NONE;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.function.IntPredicate;

/** The compiled functions between two that {@link FunctionFinder} has placed, and how they can be placed in turn. */
final class AnchorGap {
    /**
     * A function that its name alone does not place.
     *
     * @param candidates the lines with a definition that fits its name and signature best
     * @param mayBeOn whether anything on a line could have been compiled into it
     */
    record Unplaced(int compiledLine, NavigableSet<Integer> candidates, IntPredicate mayBeOn) {}

    private final List<Unplaced> functions;
    private final int[] found;
    private final int first;
    private final int end;
    /** The lines of the two anchors; the ends of the text stand in for missing ones. */
    private final int above;

    private final int below;

    private AnchorGap(List<Unplaced> functions, int[] found, int first, int end) {
        this.functions = functions;
        this.found = found;
        this.first = first;
        this.end = end;
        above = first == 0 ? -1 : found[first - 1];
        below = end == found.length ? Integer.MAX_VALUE : found[end];
    }

    /** Fills in what it can of the lines in {@code found} that are -1. */
    static void fillAll(List<Unplaced> functions, int[] found) {
        gaps(functions, found).forEach(AnchorGap::fillByOrder);
        gaps(functions, found).forEach(AnchorGap::fillByDistance);
    }

    private static List<AnchorGap> gaps(List<Unplaced> functions, int[] found) {
        List<AnchorGap> gaps = new ArrayList<>();
        for (int first = 0, end = 0; first < found.length; first = ++end) {
            while (end < found.length && found[end] == NONE) {
                end++;
            }
            if (end > first) {
                gaps.add(new AnchorGap(functions, found, first, end));
            }
        }
        return gaps;
    }

    /**
     * Supposes one edit in the gap: the functions above it moved with the upper anchor, and the rest with the lower.
     * A function is placed if it is on the same side of every position that this edit can have.
     */
    private void fillByDistance() {
        int shiftAbove = first == 0 ? 0 : above - functions.get(first - 1).compiledLine();
        int shiftBelow =
                end == found.length ? shiftAbove : below - functions.get(end).compiledLine();
        int latestSplit = first;
        while (latestSplit < end && fits(latestSplit, shiftAbove)) {
            latestSplit++;
        }
        int earliestSplit = end;
        while (earliestSplit > first && fits(earliestSplit - 1, shiftBelow)) {
            earliestSplit--;
        }
        while (earliestSplit <= latestSplit && !keepsOrder(earliestSplit, shiftAbove, shiftBelow)) {
            earliestSplit++;
        }
        while (earliestSplit <= latestSplit && !keepsOrder(latestSplit, shiftAbove, shiftBelow)) {
            latestSplit--;
        }
        for (int i = first; i < end && earliestSplit <= latestSplit; i++) {
            if (i < earliestSplit || shiftAbove == shiftBelow) {
                found[i] = functions.get(i).compiledLine() + shiftAbove;
            } else if (i >= latestSplit) {
                found[i] = functions.get(i).compiledLine() + shiftBelow;
            }
        }
    }

    private boolean fits(int function, int shift) {
        int line = functions.get(function).compiledLine() + shift;
        return line >= 0 && functions.get(function).mayBeOn().test(line);
    }

    /** If the anchors themselves changed places, order says nothing. */
    private boolean keepsOrder(int split, int shiftAbove, int shiftBelow) {
        int lastAbove = split == first ? above : functions.get(split - 1).compiledLine() + shiftAbove;
        int firstBelow = split == end ? below : functions.get(split).compiledLine() + shiftBelow;
        return above > below || lastAbove < firstBelow;
    }

    /** Pairs functions that have the same candidates with those in order, if the gap still has as many. */
    private void fillByOrder() {
        Map<Set<Integer>, List<Integer>> byCandidates = new LinkedHashMap<>();
        for (int i = first; i < end && above < below; i++) {
            byCandidates
                    .computeIfAbsent(
                            functions.get(i).candidates().subSet(above, false, below, false),
                            unused -> new ArrayList<>())
                    .add(i);
        }
        byCandidates.forEach((lines, group) -> {
            if (lines.size() == group.size()) {
                int next = 0;
                for (int line : lines) {
                    found[group.get(next++)] = line;
                }
            }
        });
    }
}
