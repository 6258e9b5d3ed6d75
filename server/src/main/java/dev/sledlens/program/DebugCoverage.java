package dev.sledlens.program;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.sourcemap.RecordedSources;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How much of a program's instrumentation its debug information describes. */
public final class DebugCoverage {
    private final Program program;
    private final DebugInfo debug;
    private final InstrumentedFunctions table;

    public DebugCoverage(Program program) {
        this.program = program;
        debug = program.debug();
        table = program.table();
    }

    /** Whether any instrumented function or probe lies in a unit: the XRay runtime may bring units of its own. */
    public boolean coversAnything() {
        return IntStream.range(0, table.functionCount())
                        .anyMatch(function -> !unitsOf(function).isEmpty())
                || program.probes().stream()
                        .anyMatch(site -> !debug.unitsAt(site.address()).isEmpty());
    }

    /** The functions of the table that lie in no unit. */
    public int[] functionsOutside() {
        return IntStream.range(0, table.functionCount())
                .filter(function -> unitsOf(function).isEmpty())
                .toArray();
    }

    /** Those of the units that hold an instrumented function, in link order. */
    public List<RecordedSources.Compilation> compilations() {
        return IntStream.range(0, table.functionCount())
                .mapToObj(this::unitsOf)
                .filter(units -> !units.isEmpty())
                .map(units -> units.get(0))
                .distinct()
                .sorted(Comparator.comparingInt(unit -> unit.index))
                .map(LinkedUnit::compilation)
                .toList();
    }

    /** The files that define a function or fire a probe, from a pass over all units. */
    public Set<SourceFile> filesWithCode() {
        Set<SourceFile> files = ConcurrentHashMap.newKeySet();
        Consumer<@Nullable SourceLine> add = place -> {
            if (place != null) {
                files.add(place.file());
            }
        };
        List<LinkedUnit> units = table.functionCount() > 0 ? debug.units() : List.of();
        Parallel.forEach(units.size(), Progress.NONE, i -> debug.decoded(units.get(i), units.size())
                .copies
                .forEach(copy -> add.accept(copy.place())));
        program.probes().forEach(site -> add.accept(FiringLine.lineOf(site, program)));
        return files;
    }

    private List<LinkedUnit> unitsOf(int function) {
        return debug.unitsAt(table.functionAddress(function));
    }
}
