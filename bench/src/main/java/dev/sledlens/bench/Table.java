package dev.sledlens.bench;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects the runs of each piece of work, and prints their medians as Markdown. */
final class Table {
    private final Map<String, List<Cost>> runs = new LinkedHashMap<>();
    private final Map<String, String> rivals = new LinkedHashMap<>();

    /** A run of one of LLVM's tools, or of whatever else a row is compared with. */
    void add(String work, Cost cost) {
        runs.computeIfAbsent(work, first -> new ArrayList<>()).add(cost);
    }

    void add(String work, Cost cost, String rival) {
        add(work, cost);
        rivals.put(work, rival);
    }

    void print() {
        System.out.println("| Work | Sledlens | Compared with | Speed | Memory |\n|---|---|---|---|---|");
        rivals.forEach((work, rival) -> {
            Cost ours = median(work);
            Cost theirs = median(rival);
            System.out.printf(
                    "| %s | %s | %s: %s | %.3g× | %s |%n",
                    work,
                    ours,
                    rival,
                    theirs,
                    theirs.seconds() / ours.seconds(),
                    ours.megabytes() == 0 ? "" : "%.0f%%".formatted(100 * ours.megabytes() / theirs.megabytes()));
        });
    }

    private Cost median(String work) {
        return Cost.median(runs.getOrDefault(work, List.of()));
    }
}
