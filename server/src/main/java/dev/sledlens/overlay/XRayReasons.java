package dev.sledlens.overlay;

import dev.sledlens.model.Cause;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.SledDiagnosis;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import org.jspecify.annotations.Nullable;

/** Why a function has no sleds, and what would give it some. */
final class XRayReasons {
    private XRayReasons() {}

    static Reason of(Absent absent, Attributes.@Nullable Mode declared, Language language) {
        boolean rust = language == Language.RUST;
        if (absent.cause().fate() != Cause.Fate.DROPPED && declared == Attributes.Mode.NEVER) {
            return new Reason("marked never-instrument", "Remove its `xray_never_instrument` attribute to trace it.");
        }
        SledDiagnosis diagnosis = absent.diagnosis();
        if (diagnosis != null) {
            return new ExclusionText(diagnosis, absent.size(), rust).reason(declared == Attributes.Mode.ALWAYS);
        }
        return switch (absent.cause().fate()) {
            case DROPPED -> Reason.dropped(absent);
            case INLINED ->
                Reason.inlined(
                        absent,
                        rust
                                ? "`#[inline(never)]` and build with `-Z instrument-xray=always`"
                                : "`noinline` and `xray_always_instrument`");
            case EMITTED -> new Reason("compiled by GCC, without -fxray-instrument", "Only clang makes XRay sleds.");
        };
    }
}
