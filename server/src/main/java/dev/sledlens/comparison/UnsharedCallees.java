package dev.sledlens.comparison;

import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.view.FunctionDelta.Absence;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The callees of a function in one run of which the other run has no calls at all. */
final class UnsharedCallees {
    private final FunctionPairs.Half half;
    private final Map<Integer, Absence> absences;
    private final List<RelatedCalls> callees;

    UnsharedCallees(FunctionProfile caller, FunctionPairs.Half half, Map<Integer, Absence> absences) {
        this.half = half;
        this.absences = absences;
        callees = caller.callees().stream()
                .filter(calls -> absences.containsKey(calls.function()))
                .toList();
    }

    Stream<String> names() {
        return callees.stream().map(this::label);
    }

    /** The names of those whose code may have run in the other build without leaving records. */
    Stream<String> untracedInOther() {
        return callees.stream().filter(this::mayBeUntracedInOther).map(this::label);
    }

    double seconds() {
        return callees.stream().mapToDouble(this::unsharedSeconds).sum();
    }

    long calls() {
        return callees.stream().mapToLong(RelatedCalls::calls).sum();
    }

    double secondsUntracedInOther() {
        return callees.stream()
                .filter(this::mayBeUntracedInOther)
                .mapToDouble(this::unsharedSeconds)
                .sum();
    }

    private boolean mayBeUntracedInOther(RelatedCalls calls) {
        return absences.get(calls.function()) != Absence.NOT_CALLED;
    }

    private String label(RelatedCalls calls) {
        return half.function(calls.function()).label();
    }

    /** Without the part that the callee spends in functions that both runs have, and that are judged by themselves. */
    private double unsharedSeconds(RelatedCalls calls) {
        FunctionProfile callee = half.run.profile().function(calls.function());
        if (callee == null || callee.stats().total() == 0) {
            return 0;
        }
        double shared = callee.callees().stream()
                .filter(inner -> !absences.containsKey(inner.function()))
                .mapToDouble(RelatedCalls::totalSeconds)
                .sum();
        double total = callee.stats().total();
        return calls.totalSeconds() * Math.max(total - shared, callee.stats().self()) / total;
    }
}
