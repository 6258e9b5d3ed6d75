package dev.sledlens.view;

import dev.sledlens.model.Doubt;
import dev.sledlens.model.FunctionName;
import dev.sledlens.profile.CallStats;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The functions that are called often and are too short to be worth timing, most calls first.
 *
 * @param records all those of the trace
 * @param tracedSeconds the sum of all self time
 * @param doubts those of the functions, or of the functions that the trace lacks
 */
public record AdviceView(
        List<Candidate> candidates, long records, double secondsPerCall, double tracedSeconds, List<Doubt> doubts) {
    /** Why a function keeps its sleds all the same. */
    public enum Exemption {
        ALWAYS_INSTRUMENT,
        REQUIRED,
        /** A list goes by name, and a static function of another file has this one. */
        NAMESAKE,
        RUST,
        UNNAMED
    }

    /**
     * One such function.
     *
     * @param symbols all linkage names of its code
     * @param exemption null if it is to lose them
     */
    public record Candidate(FunctionName name, CallStats calls, List<String> symbols, @Nullable Exemption exemption) {
        public long records() {
            return 2 * calls.count() + calls.unpaired();
        }
    }

    public List<Candidate> listed() {
        return candidates.stream().filter(each -> each.exemption() == null).toList();
    }

    public double shareOf(long someRecords) {
        return records == 0 ? 0 : (double) someRecords / records;
    }
}
