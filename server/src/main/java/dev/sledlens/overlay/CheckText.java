package dev.sledlens.overlay;

import static dev.sledlens.text.Words.DOT;

import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.source.Language;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.CheckView;
import dev.sledlens.view.Freshness;
import dev.sledlens.view.MissingFunction;
import dev.sledlens.view.PlacedFunctions;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The words for functions that must be instrumented. */
public final class CheckText {
    private static final int MAX_NAME = 200;

    private CheckText() {}

    /** Why a function fails, as its lens has it; null if it passes. */
    public static @Nullable String reason(CheckView.Checked function) {
        return function.passes() ? null : reasonOf(function).summary();
    }

    /** Such as "parse(int) has no sleds: inlined into 2 functions", and on a second line the cure. */
    public static List<String> failure(CheckView.Checked function) {
        Reason reason = reasonOf(function);
        String state = function.instrumentation() instanceof Absent absent ? lacks(absent) : " is not instrumented: ";
        return List.of(name(function.name()) + state + reason.summary(), cure(reason));
    }

    public static String failure(CheckView.Unmatched pattern) {
        return "no function is named " + Escapes.plain(pattern.pattern())
                + (pattern.nearest().isEmpty()
                        ? "; one that is unused or optimized away leaves no trace"
                        : pattern.nearest().stream()
                                .map(name -> Escapes.plain(Escapes.clipped(name, MAX_NAME)))
                                .collect(Collectors.joining(", ", "; nearest: ", "")));
    }

    public static String summary(CheckView check) {
        long all = check.functions().size();
        long passed =
                check.functions().stream().filter(CheckView.Checked::passes).count();
        int unmatched = check.unmatched().size();
        return passed + " of " + Words.count(all, "function") + " instrumented"
                + (unmatched == 0 ? "" : ", " + Words.count(unmatched, "name") + " not found");
    }

    /** The editor's warning. */
    public static String warning(MissingFunction function, Language language) {
        Reason reason = Reason.of(function.absent(), function.placed(), language);
        return "Required function " + name(function.name()) + lacks(function.absent()) + reason.summary()
                + (function.placed().freshness() == Freshness.FRESH ? "" : DOT + "stale") + "\n" + cure(reason);
    }

    /** The reason of one function of a lens. */
    public static String reason(Absent absent, PlacedFunctions placed, Language language) {
        return Reason.of(absent, placed, language).summary();
    }

    private static Reason reasonOf(CheckView.Checked function) {
        if (function.instrumentation() instanceof Absent absent) {
            Language language = Language.of(Objects.requireNonNullElse(function.file(), ""));
            return MechanismWording.of(absent.mechanism()).reason(absent, function.declared(), language);
        }
        return new Reason(
                "the debug information has no line for it",
                "Compile its file with `-g` to learn why, unless the compiler made it.");
    }

    private static String lacks(Absent absent) {
        return " has " + MechanismWording.of(absent.mechanism()).noSites() + ": ";
    }

    /** The first paragraph of the advice, as plain text. */
    private static String cure(Reason reason) {
        return reason.advice().lines().findFirst().orElse("").replace("`", "");
    }

    private static String name(FunctionName name) {
        return Escapes.plain(Escapes.clipped(name.shortened(), MAX_NAME));
    }
}
