package dev.sledlens.program;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.xray.SledTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where functions are defined. The results of a search lie in more units than the cache holds, so the places of a
 * unit's functions outlive it here, at 8 bytes each.
 */
final class FunctionPlaces {
    private final SledTable table;
    private final DebugInfo debug;
    private final @Nullable SourceFile[] files;
    private final int[] lines;
    private final BitSet unitsRead = new BitSet();

    FunctionPlaces(SledTable table, DebugInfo debug) {
        this.table = table;
        this.debug = debug;
        files = new SourceFile[table.functionCount()];
        lines = new int[files.length];
    }

    @Nullable
    SourceLine of(int function) {
        SourceLine known = known(function);
        return known != null ? known : find(function);
    }

    /** Reads the units of some functions, on all cores. */
    void prepare(int[] functions, Progress progress) {
        Set<LinkedUnit> unread = new LinkedHashSet<>();
        for (int function : functions) {
            LinkedUnit unit = debug.firstUnitAt(table.functionAddress(function));
            if (unit != null && !isRead(unit)) {
                unread.add(unit);
            }
        }
        List<LinkedUnit> units = new ArrayList<>(unread);
        Parallel.forEach(units.size(), progress, i -> read(units.get(i)));
    }

    private void read(LinkedUnit unit) {
        for (Definition definition : debug.decoded(unit).definitions) {
            if (definition.isLinked() && debug.firstUnitAt(definition.address()) == unit) {
                for (int function : table.functionsAt(definition.address())) {
                    store(function, find(function));
                }
            }
        }
        markRead(unit);
    }

    private @Nullable SourceLine find(int function) {
        Definition definition = Functions.definition(function, table, debug);
        return definition == null ? null : definition.place();
    }

    private synchronized @Nullable SourceLine known(int function) {
        SourceFile file = files[function];
        return file == null ? null : new SourceLine(file, lines[function]);
    }

    private synchronized void store(int function, @Nullable SourceLine place) {
        if (place != null) {
            files[function] = place.file();
            lines[function] = place.line();
        }
    }

    private synchronized boolean isRead(LinkedUnit unit) {
        return unitsRead.get(unit.index);
    }

    private synchronized void markRead(LinkedUnit unit) {
        unitsRead.set(unit.index);
    }
}
