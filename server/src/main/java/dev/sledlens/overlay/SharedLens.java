package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.text.Escapes;
import dev.sledlens.view.BinaryInfo;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Merges the lenses that several binaries have for one function or probe, since all tests may link the same code. */
final class SharedLens {
    /** An editor has room for about two lenses on a line. */
    private static final int MAX_LENSES = 2;

    private static final int MAX_NAMED = 2;

    /** One binary's lens, without its ending. */
    record Draft(BinaryInfo binary, String title, Supplier<String> titleWithoutId, boolean stale) {}

    private SharedLens() {}

    /**
     * A title for each set of binaries that agree. If those are too many the IDs are left out, as each link gives a
     * function another, and then the smaller sets are left to the hover.
     *
     * @param named whether another binary has a lens on the line, besides those of the drafts
     */
    static List<String> titles(List<Draft> drafts, boolean named) {
        Function<Draft, String> title = Draft::title;
        List<List<Draft>> agreeing = group(drafts, title);
        if (agreeing.size() > MAX_LENSES) {
            title = draft -> draft.titleWithoutId().get();
            agreeing = group(drafts, title);
        }
        if (agreeing.size() > MAX_LENSES) {
            agreeing.sort(Comparator.comparing(group -> -group.size()));
        }
        List<String> titles = new ArrayList<>();
        int left = drafts.size();
        for (List<Draft> group : agreeing.subList(0, Math.min(agreeing.size(), MAX_LENSES))) {
            titles.add(title.apply(group.get(0))
                    + (named || drafts.size() > 1
                            ? in(group.stream().map(Draft::binary).toList())
                            : "")
                    + (group.get(0).stale() ? DOT + "stale" : ""));
            left -= group.size();
        }
        if (left > 0) {
            titles.add(left == 1 ? "1 more binary differs" : left + " more binaries differ");
        }
        return titles;
    }

    static String in(List<BinaryInfo> binaries) {
        return DOT + "in "
                + (binaries.size() > MAX_NAMED
                        ? binaries.size() + " binaries"
                        : binaries.stream()
                                .map(binary -> Escapes.plain(binary.name()))
                                .collect(Collectors.joining(", ")));
    }

    private static List<List<Draft>> group(List<Draft> drafts, Function<Draft, String> title) {
        Map<String, List<Draft>> groups = new LinkedHashMap<>();
        for (Draft draft : drafts) {
            groups.computeIfAbsent(draft.stale() + title.apply(draft), first -> new ArrayList<>())
                    .add(draft);
        }
        return new ArrayList<>(groups.values());
    }
}
