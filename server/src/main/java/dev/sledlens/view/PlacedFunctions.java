package dev.sledlens.view;

import dev.sledlens.model.Cause;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.SiteLine;
import dev.sledlens.settings.NoSledLenses;
import dev.sledlens.source.Attributes;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The functions of one binary and mechanism that belong on a line.
 *
 * @param baseName the name that stands on that line
 * @param lineNow takes a compiled line inside the function, from 1, to its present one, from 0, or to -1
 * @param declared the XRay attribute that it had when it was compiled, if that text is known, or else has now
 * @param cost null without a trace of this binary
 */
public record PlacedFunctions(
        BinaryInfo binary,
        int line,
        String baseName,
        LineFunctions compiled,
        Freshness freshness,
        IntUnaryOperator lineNow,
        Supplier<Attributes.@Nullable Mode> declared,
        @Nullable Cost cost) {

    public boolean hasSites() {
        return !compiled.instrumented().isEmpty();
    }

    /** Whether their sleds cost more than they tell, and nobody demanded them. */
    public boolean isWorthExcluding() {
        return cost != null
                && cost.tooShortToTime()
                && compiled.instrumented().stream()
                        .map(CompiledFunction::instrumentation)
                        .allMatch(present -> present.id().isPresent() && !present.always());
    }

    /** Whether it answers a hover. One that would only be clutter as a lens still does. */
    public boolean isExplained() {
        return hasSites() || binary.noSledLenses() != NoSledLenses.OFF;
    }

    /** Those to give a reason for: all, if none has sites; else the instances of a template that lack what others have. */
    public List<CompiledFunction<Absent>> toExplain() {
        if (!hasSites()) {
            return compiled.uninstrumented();
        }
        List<CompiledFunction<Absent>> instances = new ArrayList<>();
        if (compiled.baseNames().size() == 1 && binary.noSledLenses() != NoSledLenses.OFF) {
            for (CompiledFunction<Absent> function : compiled.uninstrumented()) {
                if (function.instrumentation().cause().fate() != Cause.Fate.DROPPED) {
                    instances.add(function);
                }
            }
        }
        return instances;
    }

    /** The present line of one of their sites, or -1. */
    public int lineOf(SiteLine site) {
        return site.kind().isEntry() ? line : site.line() > 0 ? lineNow.applyAsInt(site.line()) : -1;
    }
}
