package dev.sledlens.overlay;

import dev.sledlens.model.Cause;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.source.Language;
import dev.sledlens.text.Words;
import dev.sledlens.view.PlacedFunctions;

/**
 * Why functions have no sites. What the binary cannot prove is marked "probably".
 *
 * @param advice Markdown
 */
record Reason(String summary, String advice) {
    static Reason of(Absent absent, PlacedFunctions placed, Language language) {
        return MechanismWording.of(absent.mechanism())
                .reason(absent, placed.declared().get(), language);
    }

    /** For all the functions of a line that need one. */
    static Reason of(PlacedFunctions placed, Language language) {
        return of(LineFunctions.absenceOf(placed.toExplain()), placed, language);
    }

    /** {@code attributes} are those that would give it sites of its own, in Markdown. */
    static Reason inlined(Absent absent, String attributes) {
        return new Reason(
                "inlined into " + Words.count(absent.inlinedInto().size(), "function"),
                "Its time counts toward the functions that hold its code. To trace it by itself, mark it " + attributes
                        + ".");
    }

    static Reason dropped(Absent absent) {
        if (absent.cause() == Cause.EMPTY) {
            return new Reason(
                    "compiled to no instructions",
                    "The optimizer found that it can never run, as with `__builtin_unreachable()`. Give it code that can.");
        }
        return absent.cause() == Cause.MAYBE_FOLDED
                ? new Reason(
                        "probably folded into an identical function",
                        "Its calls are then traced under that function's ID. The linker did not record which function"
                                + " that is. To trace it by itself, link without `--icf`.")
                : new Reason(
                        "dropped by the linker",
                        "Nothing calls it, every call was optimized away, or it is weak and overridden, so the linker left"
                                + " its code out.");
    }
}
