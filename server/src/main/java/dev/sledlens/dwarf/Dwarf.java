package dev.sledlens.dwarf;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.text.Fault;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The debug information of one file, DWARF 2 to 5. Opening it reads each unit's root entry and file list. */
public final class Dwarf {
    private static final int MIN_UNITS_PER_THREAD = 128;
    private static final int ROOT_WINDOW = 256;
    private static final int ABBREVIATIONS_WINDOW = 8192;

    private final DwarfContext context;
    private final List<Unit> compileUnits = new ArrayList<>();

    /**
     * @param supplement the file into which dwz moved what several files share
     * @param problems told of each damaged unit or section, from any thread, now or when it is read later
     */
    public Dwarf(
            DwarfInput input,
            @Nullable Dwarf supplement,
            @Nullable SplitInputs splitInputs,
            Consumer<Fault> problems,
            Progress progress) {
        this.context = new DwarfContext(
                DebugSections.of(input, problems),
                supplement == null ? null : supplement.context,
                splitInputs,
                problems);
        List<UnitHeader> headers = new ArrayList<>();
        try {
            for (ByteSource info : input.sections(".debug_info")) {
                headers.addAll(UnitHeader.readAll(info, input.order(), problems));
            }
        } catch (BadInputException damage) {
            problems.accept(damage.fault());
        }
        @Nullable Unit[] units = new Unit[headers.size()];
        Parallel.forEachRange(
                units.length, MIN_UNITS_PER_THREAD, progress, (from, to) -> readUnits(headers, from, to, units));
        for (Unit unit : units) {
            if (unit != null) {
                context.units.add(unit.layout);
                if (!unit.partial) {
                    compileUnits.add(unit);
                }
            }
        }
    }

    /** The units that can hold code. */
    public List<Unit> units() {
        return Collections.unmodifiableList(compileUnits);
    }

    private void readUnits(List<UnitHeader> headers, int from, int to, @Nullable Unit[] units) {
        Cursors cursors = new Cursors(context.sections.order());
        cursors.keepNoPages(context.sections.abbrev(), ABBREVIATIONS_WINDOW);
        cursors.keepNoPages(context.sections.line(), Cursors.PAGE_SIZE);
        LongIntHashMap nameHashes = new LongIntHashMap();
        for (int i = from; i < to; i++) {
            cursors.keepNoPages(headers.get(i).info(), ROOT_WINDOW);
            try {
                units[i] = new Unit(context, headers.get(i), cursors, nameHashes);
            } catch (BadInputException damage) {
                context.problems.accept(damage.fault());
            }
        }
    }
}
