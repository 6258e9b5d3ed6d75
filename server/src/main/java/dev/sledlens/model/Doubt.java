package dev.sledlens.model;

import dev.sledlens.text.Words;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Why a trace's number may be wrong. Cause and cure are clauses without a full stop, and may hold names of files. */
public record Doubt(Kind kind, String cause, String cure) {
    /** The word on a lens or row. */
    public enum Kind {
        /** The number is from another build, and followed its function by name. */
        STALE,
        /** Something suggests that the number is another function's, and nothing settles it. */
        UNVERIFIED,
        /** Calls are missing or untimed, or their times are inferred. */
        INCOMPLETE;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Each word once. */
    public static List<String> words(List<Doubt> doubts) {
        return doubts.stream()
                .map(Doubt::kind)
                .distinct()
                .sorted()
                .map(Kind::word)
                .toList();
    }

    /** The end of a lens or row, such as " · stale · incomplete". */
    public static String ending(List<Doubt> doubts) {
        return words(doubts).stream().map(word -> Words.DOT + word).collect(Collectors.joining());
    }
}
