package dev.sledlens.overlay;

import dev.sledlens.model.Cause;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import dev.sledlens.text.Words;
import dev.sledlens.view.PlacedFunctions;

/** Why a function has no sleds, and what would give it some. */
final class XRayReasons {
    /** 200 instructions, the default threshold, come to far less on every target. */
    private static final int SURELY_ABOVE_THRESHOLD = 2400;

    private XRayReasons() {}

    static Reason of(Absent absent, PlacedFunctions placed, Language language) {
        boolean rust = language == Language.RUST;
        if (absent.cause().fate() != Cause.Fate.DROPPED && placed.declared().get() == Attributes.Mode.NEVER) {
            return new Reason("marked never-instrument", "Remove its `xray_never_instrument` attribute to trace it.");
        }
        String flag = rust ? "-Z instrument-xray" : "-fxray-instrument";
        return switch (absent.cause()) {
            case DROPPED, MAYBE_FOLDED -> Reason.dropped(absent);
            case INLINED ->
                Reason.inlined(absent, rust ? "`#[inline(never)]`" : "`noinline` and `xray_always_instrument`");
            case GCC_UNIT_WITHOUT_SITES ->
                new Reason("compiled by GCC, without -fxray-instrument", "Only clang makes XRay sleds.");
            case UNIT_WITHOUT_SITES ->
                new Reason(
                        "probably compiled without " + flag,
                        "No function of its unit has sleds. Compile the file with `" + flag + "`. If it is compiled so,"
                                + " all its functions are under the instruction threshold or on a never list.");
            case PASSED_OVER -> passedOver(absent.size(), rust);
        };
    }

    private static Reason passedOver(long bytes, boolean rust) {
        String size = " (" + Words.count(bytes, "byte") + ")";
        if (bytes >= SURELY_ABOVE_THRESHOLD) {
            return new Reason(
                    "probably excluded by an attribute or a list" + size,
                    "It is too large for the default instruction threshold. Look for `xray_never_instrument` on a"
                            + " declaration, an entry in `-fxray-attr-list`, or a raised threshold.");
        }
        return new Reason(
                "probably under the instruction threshold" + size,
                "By default a function gets sleds if it has 200 machine instructions or a loop. "
                        + (rust
                                ? "Build with `-Z instrument-xray=always`."
                                : "Mark it `xray_always_instrument`, or lower `-fxray-instruction-threshold`."
                                        + " (Or it is excluded: by an attribute in another file, or by a list.)"));
    }
}
