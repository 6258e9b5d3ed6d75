package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.Doubt;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.AdviceView;
import dev.sledlens.view.AdviceView.Candidate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words for functions that are not worth their sleds. */
public final class AdviceText {
    private static final int MAX_NAME = 120;

    private AdviceText() {}

    /** The file for -fxray-attr-list. */
    public static String attributeList(AdviceView advice) {
        StringBuilder list =
                new StringBuilder("# Functions too short to be worth timing, for -fxray-attr-list.\n[never]\n");
        Set<String> written = new HashSet<>();
        for (Candidate function : advice.listed()) {
            list.append("# ").append(row(function, advice)).append('\n');
            function.symbols().stream().filter(written::add).forEach(symbol -> list.append(AttributeLines.of(symbol))
                    .append('\n'));
        }
        return list.toString();
    }

    /** What the list saves, and what it leaves alone. */
    public static List<String> report(AdviceView advice) {
        List<String> lines = new ArrayList<>(List.of(saving(advice)));
        for (Candidate function : advice.candidates()) {
            String why = exemption(function);
            if (why != null) {
                lines.add("left alone (" + why + "): " + row(function, advice));
            }
        }
        return lines;
    }

    /** Null for a function that goes on the list. */
    public static @Nullable String exemption(Candidate function) {
        AdviceView.Exemption exemption = function.exemption();
        return exemption == null
                ? null
                : switch (exemption) {
                    case ALWAYS_INSTRUMENT -> "always-instrument";
                    case REQUIRED -> "required";
                    case NAMESAKE -> "a function of another file has its name";
                    case RUST -> "rustc takes no list";
                    case UNNAMED -> "it has no symbol";
                };
    }

    /** The hover's paragraph. */
    static String forHover(boolean canExclude) {
        return "**Tracing costs about as much as this function does**, and it is called often."
                + (canExclude
                        ? " The code action Never instrument takes its sleds, and its records from the log."
                        : "");
    }

    private static String saving(AdviceView advice) {
        List<Candidate> listed = advice.listed();
        if (listed.isEmpty()) {
            return "the list is empty: no " + (advice.candidates().isEmpty() ? "" : "other ")
                    + "function is both called often and too short to be worth timing"
                    + Doubt.ending(advice.doubts());
        }
        long records = listed.stream().mapToLong(Candidate::records).sum();
        return "the list takes the sleds from " + Words.count(listed.size(), "function") + ", which saves "
                + Words.percent(advice.shareOf(records)) + " of the records (" + records + " of " + advice.records()
                + ") and about " + Words.duration(records * advice.secondsPerCall() / 2) + " of the "
                + Words.duration(advice.tracedSeconds()) + " traced" + Doubt.ending(advice.doubts());
    }

    private static String row(Candidate function, AdviceView advice) {
        return Escapes.plain(Escapes.clipped(function.name().shortened(), MAX_NAME)) + "  "
                + Words.count(function.calls().count(), "call") + DOT + "median "
                + Words.duration(function.calls().median()) + DOT + Words.percent(advice.shareOf(function.records()))
                + " of the records";
    }
}
