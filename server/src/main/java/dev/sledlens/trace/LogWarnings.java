package dev.sledlens.trace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.Profile;
import dev.sledlens.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** Words what was wrong with a log that could be read all the same. */
final class LogWarnings {
    private final String logName;
    private final List<String> lines = new ArrayList<>();
    private @Nullable BadInputException damage;

    LogWarnings(String logName) {
        this.logName = logName;
    }

    void add(String text) {
        lines.add(logName + ": " + text);
    }

    void addDamage(BadInputException first, String effect) {
        damage = first;
        lines.add(first.getMessage() + "; " + effect);
    }

    /** Adds a line for each loss that no other explains. Refuses a log in which there was nothing but damage. */
    Profile addTo(Profile profile) {
        if (damage != null && profile.records() == 0) {
            throw damage;
        }
        Set<Loss> losses = profile.losses();
        long skipped = sum(profile, CallStats::estimated);
        long unfinished = sum(profile, CallStats::unfinished);
        List<String> notes = new ArrayList<>();
        for (Loss loss : losses) {
            if (loss == Loss.SKIPPED_EXIT && skipped > 0) {
                add(Words.count(skipped, "call") + " left without an exit record, as by an exception or longjmp;"
                        + " each is timed to the exit of its caller, which may be much later");
            } else if (loss == Loss.OPEN_AT_END && unfinished > 0 && !isExplained(loss, losses)) {
                add(Words.count(unfinished, "call") + " had not returned when the log ended, as after exit();"
                        + " such a call counts in total and self only");
                notes.add(lines.get(lines.size() - 1));
            } else if (!isExplained(loss, losses)) {
                add(loss.cause() + "; " + loss.cure());
            }
        }
        return profile.withWarnings(List.copyOf(lines), notes);
    }

    private static long sum(Profile profile, ToLongFunction<CallStats> figure) {
        return profile.functions().stream()
                .map(FunctionProfile::stats)
                .mapToLong(figure)
                .sum();
    }

    private static boolean isExplained(Loss loss, Set<Loss> all) {
        return switch (loss) {
            case DAMAGED, UNPAIRED_CALLEE -> true;
            case DEPTH_LIMIT -> all.contains(Loss.RECORDING_STOPPED);
            case UNWRITTEN_BUFFER -> all.contains(Loss.DAMAGED);
            case MISSING_ENTRY -> all.contains(Loss.DAMAGED) || all.contains(Loss.OVERWRITTEN);
            case OPEN_AT_END ->
                all.contains(Loss.DAMAGED)
                        || all.contains(Loss.UNWRITTEN_BUFFER)
                        || all.contains(Loss.RECORDING_STOPPED);
            default -> false;
        };
    }
}
