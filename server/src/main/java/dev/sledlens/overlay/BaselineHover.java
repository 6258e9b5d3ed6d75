package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.duration;

import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.Distribution;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.FunctionDelta;
import java.util.List;
import java.util.Locale;

/** The part of a hover that sets a function's calls beside those of the baseline. */
final class BaselineHover {
    private static final int BINS = 6;
    private static final int BAR_LENGTH = 10;

    /** Narrower bins would show the rounding of durations and not the program. */
    private static final double MIN_BIN_RATIO = 1.1;

    private static final double NANOSECOND = 1e-9;

    private BaselineHover() {}

    static void addTo(Markdown page, FunctionDelta delta) {
        String verdict = delta.verdict() == FunctionDelta.Verdict.SAME
                ? "no change beyond noise"
                : delta.verdict().word();
        page.paragraph("**Against the baseline:** " + verdict + DOT + Escapes.prose(DeltaText.describe(delta)));
        FunctionDelta.Side old = delta.old();
        FunctionDelta.Side now = delta.now();
        if (old != null && now != null && old.stats().count() > 0 && now.stats().count() > 0) {
            page.table(
                    List.of("Run", "Calls", "Median", "p90", "p99", "Max", "Total", "Self"),
                    List.of(row("baseline", old.stats()), row("now", now.stats())),
                    2);
            page.paragraph("```text\n"
                    + histograms(old.stats().durations(), now.stats().durations()) + "```");
        }
    }

    private static List<String> row(String run, CallStats calls) {
        return List.of(
                run,
                Long.toString(calls.count()),
                duration(calls.median()),
                duration(calls.p90()),
                duration(calls.p99()),
                duration(calls.max()),
                duration(calls.total()),
                duration(calls.self()));
    }

    /** Over the same bins, on a log scale. A bar is a share of its own run's calls. */
    private static String histograms(Distribution old, Distribution now) {
        double low = Math.max(Math.min(old.min(), now.min()), NANOSECOND);
        double span = Math.log(Math.max(Math.max(old.max(), now.max()), low) / low);
        int bins = (int) Math.max(1, Math.min(BINS, span / Math.log(MIN_BIN_RATIO)));
        long[] before = counts(old, low, span, bins);
        long[] after = counts(now, low, span, bins);
        StringBuilder text = new StringBuilder(line("", "baseline", "now"));
        for (int bin = 0; bin < bins; bin++) {
            String range = String.format(
                    Locale.ROOT,
                    "%7s – %7s",
                    duration(low * Math.exp(span * bin / bins)),
                    duration(low * Math.exp(span * (bin + 1) / bins)));
            text.append(line(range, bar(before[bin], old.count()), bar(after[bin], now.count())));
        }
        return text.toString();
    }

    private static long[] counts(Distribution calls, double low, double span, int bins) {
        long[] counts = new long[bins];
        for (Distribution.Sample sample : calls.samples()) {
            int bin = bins == 1 ? 0 : (int) (Math.log(Math.max(sample.seconds(), low) / low) / span * bins);
            counts[Math.min(bin, bins - 1)] += sample.count();
        }
        return counts;
    }

    private static String bar(long count, long all) {
        return count == 0 ? "0" : "█".repeat((int) Math.ceil((double) count * BAR_LENGTH / (double) all)) + " " + count;
    }

    private static String line(String range, String old, String now) {
        return String.format(Locale.ROOT, "%17s  %-19s %s\n", range, old, now);
    }
}
