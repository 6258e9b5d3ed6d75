package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.duration;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.Cost;
import java.util.ArrayList;
import java.util.List;

/** What calls cost, in words. */
final class TraceText {
    private static final int BINS = 6;
    private static final int BAR_LENGTH = 20;

    private TraceText() {}

    /** The figures, and their change against the baseline if that is more than noise. */
    static String summary(Cost cost) {
        String change = cost.delta() == null ? "" : DeltaText.amount(cost.delta());
        return figures(cost) + (change.isEmpty() ? "" : DOT + change);
    }

    private static String figures(Cost cost) {
        CallStats calls = cost.calls();
        if (calls == null) {
            return "not in this trace";
        }
        if (calls.count() == 0) {
            return unpaired(calls) + (calls.total() > 0 ? DOT + totalAndSelf(calls, cost) : "");
        }
        return Words.count(calls.count(), "call") + DOT + "median " + duration(calls.median()) + DOT + "p99 "
                + duration(calls.p99()) + DOT + totalAndSelf(calls, cost);
    }

    /** What became of the calls that lack their entry or their exit. */
    private static String unpaired(CallStats calls) {
        List<String> parts = new ArrayList<>();
        if (calls.estimated() > 0) {
            parts.add(Words.count(calls.estimated(), "call") + " timed to a caller's exit");
        }
        if (calls.unfinished() > 0) {
            parts.add(Words.count(calls.unfinished(), "unfinished call"));
        }
        long withoutEntry = calls.unpaired() - calls.estimated() - calls.unfinished();
        if (withoutEntry > 0) {
            parts.add(Words.count(withoutEntry, "exit") + " without an entry");
        }
        return parts.isEmpty() ? "no complete call" : String.join(DOT, parts);
    }

    static String withDoubts(Cost cost) {
        return summary(cost) + Doubt.ending(cost.doubts());
    }

    private static String totalAndSelf(CallStats calls, Cost cost) {
        return "total " + duration(calls.total()) + DOT + "self " + duration(calls.self()) + " ("
                + Words.percent(cost.selfShare()) + ")";
    }

    static void addToHover(Markdown page, Cost cost) {
        CallStats calls = cost.calls();
        if (calls == null || calls.count() == 0) {
            page.paragraph("**Trace:** " + figures(cost));
        } else {
            page.paragraph("**Trace:** " + Words.count(calls.count(), "call") + DOT + totalAndSelf(calls, cost)
                    + (calls.unpaired() > 0 ? DOT + unpaired(calls) : "")
                    + Markdown.BREAK + "min " + duration(calls.min()) + DOT + "median " + duration(calls.median()) + DOT
                    + "p90 " + duration(calls.p90()) + DOT + "p99 " + duration(calls.p99()) + DOT + "max "
                    + duration(calls.max()));
            page.paragraph("```text\n" + histogram(calls.histogram(BINS)) + "```");
        }
        if (cost.delta() != null) {
            BaselineHover.addTo(page, cost.delta());
        }
        for (Doubt doubt : cost.doubts()) {
            page.paragraph("**" + capitalized(doubt.kind().word()) + ":** " + Escapes.prose(doubt.cause()) + ". "
                    + capitalized(doubt.cure()) + ".");
        }
    }

    private static String capitalized(String text) {
        return Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    private static String histogram(List<Distribution.Bin> bins) {
        long most = 1;
        for (Distribution.Bin bin : bins) {
            most = Math.max(most, bin.count());
        }
        StringBuilder text = new StringBuilder();
        for (Distribution.Bin bin : bins) {
            int length = (int) Math.ceil((double) bin.count() * BAR_LENGTH / most);
            text.append(padded(duration(bin.from()))).append(" – ").append(padded(duration(bin.to())));
            text.append(' ').append("█".repeat(length)).append(length > 0 ? " " : "");
            text.append(bin.count()).append('\n');
        }
        return text.toString();
    }

    private static String padded(String time) {
        return " ".repeat(Math.max(7 - time.length(), 0)) + time;
    }
}
