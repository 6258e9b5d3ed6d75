package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;
import static dev.sledlens.text.Words.duration;

import dev.sledlens.model.Doubt;
import dev.sledlens.profile.CallStats;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.FunctionDelta;
import dev.sledlens.view.FunctionDelta.Absence;
import dev.sledlens.view.FunctionDelta.Driver;
import dev.sledlens.view.FunctionDelta.Side;
import dev.sledlens.view.FunctionDelta.Verdict;
import dev.sledlens.view.LocatedDelta;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a function differs between two runs, in words. */
public final class DeltaText {
    private static final int MAX_NAMES = 3;
    private static final int MAX_NAME = 60;

    /** A percentage that is further than this from the times beside it needs a word. */
    private static final double ROUNDING = 0.05;

    private DeltaText() {}

    /** Such as "self +42%"; empty unless it is slower or faster. */
    public static String amount(FunctionDelta delta) {
        if (delta.change().driver() == null) {
            return "";
        }
        long percent = Math.round((delta.change().ratio() - 1) * 100);
        return (delta.change().driver() == Driver.NEW_CALLEE ? "total " : "self ") + (percent > 0 ? "+" : "") + percent
                + "%";
    }

    /** What changed and why, without the verdict's word. Names in it are as the binary has them. */
    public static String describe(FunctionDelta delta) {
        List<String> parts = new ArrayList<>();
        Side old = delta.old();
        Side now = delta.now();
        if (old != null && now != null) {
            parts.add(times(delta, old.stats(), now.stats()));
            addCause(delta, old, now, parts);
        } else {
            Side only = Objects.requireNonNull(old != null ? old : now);
            parts.add("self " + duration(only.stats().self()) + " in " + Words.count(only.calls(), "call"));
            parts.add(reason(delta));
        }
        addDoubts("old", old, parts);
        addDoubts("new", now, parts);
        return String.join(DOT, parts);
    }

    /** A row of the largest changes. */
    public static Item item(LocatedDelta row) {
        FunctionDelta delta = row.delta();
        return new Item(
                delta.label(), delta.verdict().word() + DOT + describe(delta), row.location(), List.of(), List.of());
    }

    /** Why a function is new or gone. */
    public static String reason(FunctionDelta delta) {
        boolean isGone = delta.verdict() == Verdict.GONE;
        String other = isGone ? "new" : "old";
        return switch (Objects.requireNonNullElse(delta.absence(), Absence.UNKNOWN)) {
            case NOT_CALLED -> "not called in the " + other + " run";
            case NOT_LOGGED -> "not in the " + other + " log, which is incomplete";
            case INLINED -> "inlined in the " + other + " build";
            case WITHOUT_SLEDS -> isGone ? "lost its sleds" : "had no sleds";
            case NOT_IN_BUILD -> "not in the " + other + " build";
            case NOT_INSTRUMENTED -> "no sleds in the " + other + " build: inlined, not instrumented or not there";
            case UNKNOWN -> "not called in the " + other + " run, or inlined or without sleds there";
        };
    }

    /** Where the time of a callee has moved, or null. */
    public static @Nullable String absorption(FunctionDelta delta) {
        return delta.absorbed().isEmpty()
                ? null
                : "allowing for " + names(delta.absorbed())
                        + ", which only one run traces (inlined, without sleds or not logged)";
    }

    /** What made a function slower or faster, or null. */
    public static @Nullable String cause(FunctionDelta delta) {
        Driver driver = delta.change().driver();
        if (driver == null) {
            return null;
        }
        boolean slower = delta.verdict() == Verdict.SLOWER;
        String often = slower ? "called more often" : "called less often";
        String each = slower ? "slower for each call" : "faster for each call";
        return switch (driver) {
            case EACH_CALL -> each;
            case CALL_COUNT -> often;
            case BOTH -> often + " and " + each;
            case NEW_CALLEE -> "now calls " + names(delta.newCallees());
        };
    }

    private static String times(FunctionDelta delta, CallStats old, CallStats now) {
        boolean ofTotal = delta.change().driver() == Driver.NEW_CALLEE;
        double from = ofTotal ? old.total() : old.self();
        double to = ofTotal ? now.total() : now.self();
        String measured = duration(from) + " → " + duration(to);
        if (delta.verdict() == Verdict.SAME) {
            return "self " + measured;
        }
        boolean addsUp = Math.abs(from * delta.change().ratio() - to) <= ROUNDING * to;
        return amount(delta) + (addsUp ? " (" : " without noise (measured ") + measured + ")";
    }

    private static void addCause(FunctionDelta delta, Side old, Side now, List<String> parts) {
        Driver driver = delta.change().driver();
        List<String> figures = new ArrayList<>();
        if (driver == Driver.CALL_COUNT || driver == Driver.BOTH) {
            figures.add(old.calls() + " → " + Words.count(now.calls(), "call"));
        }
        if ((driver == Driver.EACH_CALL || driver == Driver.BOTH) && Math.min(old.calls(), now.calls()) > 1) {
            figures.add("median " + medianSelf(old.stats()) + " → " + medianSelf(now.stats()));
        }
        if (driver != null) {
            parts.add(cause(delta) + (figures.isEmpty() ? "" : " (" + String.join(", ", figures) + ")"));
        }
        String absorption = absorption(delta);
        if (absorption != null) {
            parts.add(absorption);
        }
    }

    private static String medianSelf(CallStats stats) {
        return duration(stats.selfDurations().median());
    }

    private static void addDoubts(String run, @Nullable Side side, List<String> parts) {
        if (side != null && !side.doubts().isEmpty()) {
            parts.add(String.join(" and ", Doubt.words(side.doubts())) + " in the " + run + " run");
        }
    }

    private static String names(List<String> names) {
        return names.stream()
                        .limit(MAX_NAMES)
                        .map(name -> Escapes.clipped(name, MAX_NAME))
                        .collect(Collectors.joining(", "))
                + (names.size() > MAX_NAMES ? " and " + (names.size() - MAX_NAMES) + " more" : "");
    }
}
