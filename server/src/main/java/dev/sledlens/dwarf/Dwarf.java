package dev.sledlens.dwarf;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The debug information of one file, DWARF 2 to 5. Opening it reads each unit's root entry and file list. */
public final class Dwarf {
    private static final int UNITS_PER_PIECE = 64;

    final Sections sections;
    final @Nullable Dwarf supplement;
    final @Nullable SplitInputs splitInputs;
    final Consumer<String> problems;

    /** In section order, partial units too. */
    private final List<Unit> all = new ArrayList<>();

    /**
     * @param supplement the file into which dwz moved what several files share
     * @param problems told of each damaged unit or section, from any thread, now or when it is read later
     */
    public Dwarf(
            DwarfInput input,
            @Nullable Dwarf supplement,
            @Nullable SplitInputs splitInputs,
            Consumer<String> problems,
            Progress progress) {
        this.sections = Sections.of(input, problems);
        this.supplement = supplement;
        this.splitInputs = splitInputs;
        this.problems = problems;
        List<UnitHeader> headers = new ArrayList<>();
        try {
            for (ByteSource info : input.sections(".debug_info")) {
                headers.addAll(UnitHeader.readAll(info, input.order(), problems));
            }
        } catch (BadInputException damage) {
            problems.accept(damage.getMessage());
        }
        @Nullable Unit[] units = new Unit[headers.size()];
        int pieces = (units.length + UNITS_PER_PIECE - 1) / UNITS_PER_PIECE;
        Parallel.forEach(pieces, progress, piece -> readUnits(headers, piece * UNITS_PER_PIECE, units));
        for (Unit unit : units) {
            if (unit != null) {
                all.add(unit);
            }
        }
    }

    /** The units that can hold code. */
    public List<Unit> units() {
        List<Unit> units = new ArrayList<>();
        for (Unit unit : all) {
            if (!unit.partial) {
                units.add(unit);
            }
        }
        return units;
    }

    @Nullable
    UnitLayout unitHolding(long offset) {
        int low = 0;
        int high = all.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (all.get(middle).layout.header().end() <= offset) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low < all.size() ? all.get(low).layout : null;
    }

    private void readUnits(List<UnitHeader> headers, int first, @Nullable Unit[] units) {
        Cursors cursors = new Cursors(sections.order());
        for (int i = first; i < Math.min(first + UNITS_PER_PIECE, units.length); i++) {
            try {
                units[i] = new Unit(this, headers.get(i), cursors);
            } catch (BadInputException damage) {
                problems.accept(damage.getMessage());
            }
        }
    }
}
