package dev.sledlens.overlay;

import dev.sledlens.model.Doubt;
import dev.sledlens.text.Words;
import dev.sledlens.view.Cost;
import dev.sledlens.view.FileView;
import dev.sledlens.view.PlacedFunctions;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A mark in the margin of a function that has much of the self time. The level runs from 1 to 4. */
public record Heat(int line, int level, String description) {
    /** The share of all self time at which each level begins. */
    private static final double[] LEVELS = {0.01, 0.05, 0.15, 0.4};

    /** In line order, one a line. */
    public static List<Heat> of(FileView view) {
        Map<Integer, Heat> marks = new TreeMap<>();
        for (PlacedFunctions placed : view.functions()) {
            Cost cost = placed.cost();
            if (cost != null && cost.calls() != null && cost.selfShare() >= LEVELS[0]) {
                int level = (int) Arrays.stream(LEVELS)
                        .filter(from -> cost.selfShare() >= from)
                        .count();
                String description = "self " + Words.duration(cost.calls().self()) + " ("
                        + Words.percent(cost.selfShare()) + ")" + Doubt.ending(cost.doubts());
                marks.putIfAbsent(placed.line(), new Heat(placed.line(), level, description));
            }
        }
        return List.copyOf(marks.values());
    }
}
