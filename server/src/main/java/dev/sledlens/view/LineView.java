package dev.sledlens.view;

import dev.sledlens.model.DescribedFunction;
import dev.sledlens.source.Language;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that the lenses of a line stand for: what a click on one lists. */
public record LineView(
        Location location, Language language, boolean severalBinaries, List<Part> functions, List<ProbeDetail> probes) {
    /** One binary's functions. */
    public record Part(PlacedFunctions placed, List<Instance> instrumented, List<AbsenceDetail> uninstrumented) {}

    /** A function with sites, and its own cost. */
    public record Instance(DescribedFunction described, @Nullable Cost cost) {}
}
