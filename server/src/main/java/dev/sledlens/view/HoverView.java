package dev.sledlens.view;

import dev.sledlens.model.DescribedFunction;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What is under the pointer, with a part for each of the first few binaries.
 *
 * @param others the functions of the binaries that have no part
 * @param omitted how many probes were left out
 */
public record HoverView(
        SourceOutline.Span span,
        Language language,
        List<Part> functions,
        List<ProbeDetail> probes,
        List<PlacedFunctions> others,
        int omitted) {
    /** The functions of the first part that has calls in the trace. */
    public @Nullable PlacedFunctions traced() {
        return functions.stream()
                .map(Part::placed)
                .filter(placed -> placed.cost() != null && placed.cost().calls() != null)
                .findFirst()
                .orElse(null);
    }

    /** It describes the first few functions with sites or, if there are none, the absence of sites. {@code attach} is null for a mechanism with IDs. */
    public record Part(
            PlacedFunctions placed,
            boolean hasLens,
            List<IdDetail> instrumented,
            @Nullable AbsenceDetail absence,
            @Nullable AttachDetail attach) {}

    /**
     * A function, and what there is to know of its ID beyond the number.
     *
     * @param previousId its ID in the build before, 0 for none; empty if no rebuild was seen
     * @param sharingCode the names of all functions that the linker folded into its code
     * @param patchIds the IDs by which the runtime patches this function alone
     */
    public record IdDetail(
            DescribedFunction described,
            OptionalInt previousId,
            List<String> sharingCode,
            List<Integer> patchIds,
            boolean neverPatched) {}
}
