package dev.sledlens.dwarf;

import dev.sledlens.text.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the units of one file share, and the way from a section offset to its unit. */
final class DwarfContext {
    final DebugSections sections;
    final @Nullable DwarfContext supplement;
    final @Nullable SplitInputs splitInputs;
    final Consumer<Fault> problems;

    /** In section order, with the partial units. Filled while the file is being opened. */
    final List<UnitLayout> units = new ArrayList<>();

    DwarfContext(
            DebugSections sections,
            @Nullable DwarfContext supplement,
            @Nullable SplitInputs splitInputs,
            Consumer<Fault> problems) {
        this.sections = sections;
        this.supplement = supplement;
        this.splitInputs = splitInputs;
        this.problems = problems;
    }

    @Nullable
    UnitLayout unitHolding(long offset) {
        int low = 0;
        int high = units.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (units.get(middle).header().end() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < units.size() ? units.get(low) : null;
    }
}
