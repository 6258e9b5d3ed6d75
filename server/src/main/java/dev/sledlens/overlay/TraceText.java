package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.duration;

import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.text.Words;
import dev.sledlens.view.Cost;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What calls cost, in words. */
final class TraceText {
    private static final int BINS = 6;
    private static final int BAR_LENGTH = 20;

    private TraceText() {}

    static String summary(@Nullable CallStats calls) {
        if (calls == null) {
            return "not in this trace";
        }
        if (calls.count() == 0) {
            return "no complete call" + DOT + Words.count(calls.unpaired(), "unpaired record");
        }
        return Words.count(calls.count(), "call") + DOT + "median " + duration(calls.median()) + DOT + "p99 "
                + duration(calls.p99()) + DOT + "total " + duration(calls.sum());
    }

    static void addToHover(Markdown page, @Nullable CallStats calls, Cost.Age age) {
        if (calls == null || calls.count() == 0) {
            page.paragraph("**Trace:** " + summary(calls));
        } else {
            page.paragraph("**Trace:** " + Words.count(calls.count(), "call") + DOT + "total " + duration(calls.sum())
                    + (calls.unpaired() > 0 ? DOT + Words.count(calls.unpaired(), "unpaired record") : "")
                    + Markdown.BREAK + "min " + duration(calls.min()) + DOT + "median " + duration(calls.median()) + DOT
                    + "p90 " + duration(calls.p90()) + DOT + "p99 " + duration(calls.p99()) + DOT + "max "
                    + duration(calls.max()));
            page.paragraph("```text\n" + histogram(calls.histogram(BINS)) + "```");
        }
        if (age == Cost.Age.REBUILT) {
            page.paragraph("**Stale:** these numbers are from before the last rebuild. Run the program again.");
        } else if (age == Cost.Age.OLDER) {
            page.paragraph("**Stale:** the log seems to be from another build, so these may be another function's"
                    + " numbers. Run the program again.");
        }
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
