package dev.sledlens.program;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.xray.SledTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a program's debug information says of its sources. */
public final class Sources {
    /** A file that was given to the compiler, and the folder in which that ran. */
    public record Compilation(SourceFile file, String folder) {}

    /** What the unit of a function without sleds has to do with that. */
    public enum UnitState {
        HAS_SLEDS,
        NO_SLEDS,
        FROM_GCC
    }

    private final Program program;
    private final DebugInfo debug;

    Sources(Program program) {
        this.program = program;
        this.debug = program.debug();
    }

    /** One for each unit; empty without debug information. */
    public List<Compilation> compilations() {
        List<Compilation> all = new ArrayList<>();
        for (LinkedUnit unit : debug.units) {
            all.add(new Compilation(unit.dwarf.mainFile(), unit.dwarf.compilationFolder()));
        }
        return all;
    }

    /** Whether any function with sleds, or any probe, lies in a unit: the XRay runtime may bring units of its own. */
    public boolean coverInstrumentation() {
        SledTable table = program.table();
        for (int function = 0; function < table.functionCount(); function++) {
            if (!debug.unitsAt(table.functionAddress(function)).isEmpty()) {
                return true;
            }
        }
        return program.probes().stream()
                .anyMatch(site -> !debug.unitsAt(site.address()).isEmpty());
    }

    /** The recorded files of a name in any letter case, and perhaps a few others. */
    public Set<SourceFile> filesNamed(String name) {
        return debug.filesNamed(name).keySet();
    }

    /** The files that define a function or fire a probe, from a pass over all units. */
    public Set<SourceFile> filesWithCode() {
        Set<SourceFile> files = ConcurrentHashMap.newKeySet();
        Consumer<@Nullable SourceLine> add = place -> {
            if (place != null) {
                files.add(place.file());
            }
        };
        if (program.table().functionCount() > 0) {
            Parallel.forEach(debug.units.size(), Progress.NONE, i -> debug.decode(debug.units.get(i))
                    .definitions
                    .forEach(definition -> add.accept(definition.place())));
        }
        program.probes().forEach(site -> add.accept(placeAt(site.address())));
        return files;
    }

    public @Nullable SourceLine placeOf(int function) {
        return debug.places().of(function);
    }

    /** Makes {@link #placeOf} quick for many functions. */
    public void findPlaces(int[] functions, Progress progress) {
        debug.places().prepare(functions, progress);
    }

    /** The line, from 1, of a function's exit, tail or event sled at an address; otherwise 0. */
    public int sledLine(int function, long address) {
        SledTable table = program.table();
        int[] sleds = program.sleds(function);
        for (int i = 0; i < sleds.length; i++) {
            if (table.address(sleds[i]) == address && !table.kind(sleds[i]).isEntry()) {
                Definition definition = Functions.definition(function, table, debug);
                return definition == null ? 0 : sledLines(new Instance(definition, function))[i];
            }
        }
        return 0;
    }

    /** The line of an instruction: in inlined code, the innermost. */
    public @Nullable SourceLine placeAt(long address) {
        return debug.placeAt(address);
    }

    /** The function with sleds whose code holds an address, or -1. */
    public int functionHolding(long address) {
        SledTable table = program.table();
        SymbolTable symbols = program.image.symbols();
        int symbol = program.image.isCode(address) ? symbols.containing(address) : -1;
        int function = table.functionBefore(address);
        if (function < 0) {
            return -1;
        }
        boolean inside = (symbol >= 0 && symbols.size(symbol) > 0)
                ? symbols.address(symbol) == table.functionAddress(function)
                : address <= table.address(table.endSled(function) - 1);
        return inside ? function : -1;
    }

    /** For each of an instance's sleds its line from 1, or 0. */
    public int[] sledLines(Instance instance) {
        if (instance.sledLines == null) {
            findSledLines(List.of(instance), Progress.NONE);
        }
        return Objects.requireNonNull(instance.sledLines);
    }

    /** Makes {@link #sledLines} quick for many instances, by reading each of their units once. */
    public void findSledLines(List<Instance> instances, Progress progress) {
        SledLines.fill(program, instances, progress);
    }

    /** Whether a dropped function has the size of code into which the linker folded a function that it does not name. */
    public boolean mayBeFolded(Bare function) {
        return function.entry != null
                && program.aliases().hasNamelessCopyOfSize(function.entry.size(), program.table());
    }

    /** For a function that was emitted. */
    public UnitState unitOf(Bare function) {
        return debug.state(Objects.requireNonNull(function.emitted).unit());
    }

    /** Reads every unit, so that the program's problems are complete. */
    public void check(Progress progress) {
        debug.check(progress);
    }
}
