package dev.sledlens.functions;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.dwarf.UnitNameFilter;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DecodedUnit;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.Program;
import dev.sledlens.sourcemap.SourcePaths;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;

/**
 * Finds where the functions that some patterns name are defined, with sites or without. One that was inlined everywhere
 * has no symbol, so this reads every unit that may have its name.
 */
public final class PatternSearch {
    private final Program program;
    private final List<FunctionPattern> patterns;
    private final Set<SourceFile> files = ConcurrentHashMap.newKeySet();
    private final Map<Long, List<String>> symbols = new TreeMap<>();

    public PatternSearch(Program program, List<FunctionPattern> patterns) {
        this.program = program;
        this.patterns = patterns;
        program.files().checked(this::findSymbols);
        List<LinkedUnit> units = program.debug().units();
        Set<LinkedUnit> withSymbols = symbols.keySet().stream()
                .flatMap(address -> program.debug().unitsAt(address).stream())
                .collect(Collectors.toSet());
        UnitNameFilter filter = new UnitNameFilter(this::matches);
        Parallel.forEach(units.size(), Progress.NONE, i -> {
            LinkedUnit unit = units.get(i);
            if (withSymbols.contains(unit) || program.files().orElse(() -> filter.mayHaveName(unit.dwarf), true)) {
                files.addAll(program.files().orElse(() -> filesIn(unit, units.size()), Set.of()));
            }
        });
    }

    /** The files that define any, each with the paths under which it was recorded. */
    public Collection<Set<SourceFile>> files() {
        return files.stream()
                .collect(Collectors.groupingBy(SourcePaths::tidy, TreeMap::new, Collectors.toSet()))
                .values();
    }

    /** The symbols that match, by their address. */
    public Map<Long, List<String>> symbols() {
        return symbols;
    }

    private boolean findSymbols() {
        SymbolTable table = program.files().symbols();
        SymbolTable.Names names = table.names();
        for (int symbol = 0; symbol < table.count(); symbol++) {
            String name = names.text(symbol);
            if (matches(name)) {
                symbols.computeIfAbsent(table.address(symbol), address -> new ArrayList<>())
                        .add(name);
            }
        }
        return true;
    }

    private Set<SourceFile> filesIn(LinkedUnit unit, int passSize) {
        DecodedUnit decoded = program.debug().decoded(unit, passSize);
        NameReader names = new NameReader();
        Set<SourceFile> found = new HashSet<>();
        for (FunctionCopy copy : decoded.copies) {
            SourceLine place = copy.place();
            Subprogram entry = copy.entry();
            if (place != null
                    && (symbols.containsKey(copy.address()) || (entry != null && matches(names.symbol(entry))))) {
                found.add(place.file());
            }
        }
        UnitCode code = decoded.code;
        for (UnitCode.Inlined inlined : code == null ? List.<UnitCode.Inlined>of() : code.inlinedFrom(file -> true)) {
            if (matches(names.symbol(inlined.origin()))) {
                found.add(Objects.requireNonNull(inlined.origin().place()).file());
            }
        }
        return found;
    }

    private boolean matches(String symbol) {
        for (FunctionPattern pattern : patterns) {
            if (pattern.matches(symbol)) {
                return true;
            }
        }
        return false;
    }
}
