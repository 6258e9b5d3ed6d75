package dev.sledlens.cli;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.duration;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.attribution.NamedRun;
import dev.sledlens.model.Doubt;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.TracingOverhead;
import dev.sledlens.record.Recording;
import dev.sledlens.stored.Manifest;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What {@code record} says on standard error when the program has ended. */
final class RecordSummary {
    private static final int HOTTEST = 5;
    private static final int OTHER_LOGS = 5;
    private static final int MAX_NAME = 100;

    private static final double NOTABLE_OVERHEAD = 0.25;
    private static final Map<Integer, String> SIGNALS =
            Map.of(1, "SIGHUP", 2, "SIGINT", 6, "SIGABRT", 9, "SIGKILL", 11, "SIGSEGV", 13, "SIGPIPE", 15, "SIGTERM");

    private final Recording recording;
    private final LoadedTrace trace;
    private final Terminal terminal;

    RecordSummary(Recording recording, LoadedTrace trace, Terminal terminal) {
        this.recording = recording;
        this.trace = trace;
        this.terminal = terminal;
    }

    static String whyNoLog(String program, Recording recording) {
        if (recording.writeFailure() != null) {
            return "the log could not be written (" + recording.writeFailure() + "); make room, or name another"
                    + " place with -o";
        }
        return program + ": wrote no log" + ending(recording) + "; "
                + (recording.direct()
                        ? "it ended before its XRay runtime started, or that runtime ignores XRAY_OPTIONS"
                        : "it has no XRay sleds, and started no program that was built with -fxray-instrument");
    }

    void print() {
        Profile profile = trace.profile();
        long calls = profile.functions().stream()
                .mapToLong(function -> callsOf(function.stats()))
                .sum();
        terminal.complain(trace.path() + ": " + size(trace.path()) + DOT + Words.count(calls, "call") + " of "
                + Words.count(profile.functions().size(), "function") + " in " + duration(recording.seconds())
                + ending(recording));
        printHottest(trace.named());
        trace.warnings().forEach(terminal::warn);
        if (recording.forksAmongThreads()) {
            terminal.complain("records were buffered, since the program can both fork and start threads");
        }
        double overhead = (double) calls * new TracingOverhead(profile).secondsPerCall();
        if (overhead > NOTABLE_OVERHEAD * recording.seconds() && calls > 100_000) {
            terminal.warn("much of this run went into tracing short calls, and counts as their callers' own time;"
                    + " `sledlens advise` takes their sleds away"
                    + (recording.buffered() ? "" : ", and --buffered halves the cost"));
        }
        List<Path> others = recording.logs().subList(1, recording.logs().size());
        others.stream()
                .limit(OTHER_LOGS)
                .forEach(log -> terminal.complain(log + ": " + size(log) + DOT + "the log of another process"));
        if (others.size() > OTHER_LOGS) {
            terminal.complain("and " + Words.count(others.size() - OTHER_LOGS, "more log"));
        }
    }

    private void printHottest(NamedRun run) {
        List<FunctionProfile> hottest = run.profile().functions().stream()
                .sorted(Comparator.comparingDouble(function -> -function.stats().self()))
                .limit(HOTTEST)
                .toList();
        for (FunctionProfile function : hottest) {
            CallStats stats = function.stats();
            NamedRun.NamedFunction named = run.functions().get(function.id() - 1);
            terminal.errors.printf(
                    Locale.ROOT,
                    "  self %8s %5s %16s  %s%n",
                    duration(stats.self()),
                    Words.percent(run.profile().shareOf(stats.self())),
                    Words.count(callsOf(stats), "call") + (callsOf(stats) == 1 ? " " : ""),
                    Escapes.plain(Escapes.clipped(named.label(), MAX_NAME)) + Doubt.ending(named.doubts()));
        }
    }

    private static long callsOf(CallStats stats) {
        return stats.count() + stats.unfinished();
    }

    private static String ending(Recording recording) {
        int signal = Manifest.Ending.signalOf(recording.status());
        return recording.status() == 0
                ? ""
                : ", and ended with status " + recording.status()
                        + (SIGNALS.containsKey(signal) ? " (" + SIGNALS.get(signal) + ")" : "");
    }

    private static String size(Path log) {
        return Words.bytes(log.toFile().length());
    }
}
