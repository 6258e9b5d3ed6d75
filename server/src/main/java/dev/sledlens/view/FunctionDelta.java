package dev.sledlens.view;

import dev.sledlens.model.Doubt;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.SourceLine;
import dev.sledlens.profile.CallStats;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How one function differs between an old run and a new one.
 *
 * @param label its name, or its ID if it has none
 * @param old null if that run has no calls of it, and so for {@code now}
 * @param absence for a function that is new or gone, why the other run lacks it
 * @param absorbed the callees that have no sleds in one of the runs, where their time is this function's own
 * @param newCallees those that it calls only in the new run
 */
public record FunctionDelta(
        String label,
        FunctionName name,
        @Nullable SourceLine declaredAt,
        @Nullable Side old,
        @Nullable Side now,
        Change change,
        @Nullable Absence absence,
        List<String> absorbed,
        List<String> newCallees) {

    /** Its figures in one run, and its ID in that run's trace. */
    public record Side(int id, CallStats stats, List<Doubt> doubts) {
        /** With those that had not returned. */
        public long calls() {
            return stats.count() + stats.unfinished();
        }
    }

    /**
     * What is left of the difference once noise is taken out.
     *
     * @param ratio of new to old self time, or of total time if the cause is a new callee; 1 unless slower or faster
     * @param seconds how much time that is, for ranking
     */
    public record Change(Verdict verdict, @Nullable Driver driver, double ratio, double seconds) {
        public static final Change NONE = new Change(Verdict.SAME, null, 1, 0);
    }

    /** The {@code change} of a row. */
    public enum Verdict {
        SLOWER,
        FASTER,
        NEW,
        GONE,
        SAME;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** What made it slower or faster. */
    public enum Driver {
        EACH_CALL,
        CALL_COUNT,
        BOTH,
        NEW_CALLEE
    }

    /** Why a run has no calls of a function. */
    public enum Absence {
        NOT_CALLED,
        /** It has sleds and no records, in a log that has lost calls, as to a threshold. */
        NOT_LOGGED,
        INLINED,
        WITHOUT_SLEDS,
        /** The build is at hand, and has no such function. */
        NOT_IN_BUILD,
        /** The build had no sleds for it, and is not at hand to say why. */
        NOT_INSTRUMENTED,
        UNKNOWN
    }

    public Verdict verdict() {
        return change.verdict();
    }
}
