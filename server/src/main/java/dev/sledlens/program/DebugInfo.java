package dev.sledlens.program;

import dev.sledlens.bytes.BoundedCache;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.dwarf.LineTable;
import dev.sledlens.dwarf.Unit;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.sourcemap.RecordedSources;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A program's units. Each is decoded when asked for, and kept within a bound; a damaged one decodes to nothing. */
public final class DebugInfo implements RecordedSources {
    private static final long UNIT_CACHE_BYTES = 32 << 20;
    private static final long LINE_CACHE_BYTES = 16 << 20;
    private static final long NAME_CACHE_BYTES = 4 << 20;

    /** A pass over more units than this bypasses the caches, from which it would push everything else. */
    private static final int MAX_CACHED_PASS = 16;

    private final List<LinkedUnit> units;
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final Lazy<UnitRanges> ranges = new Lazy<>();
    private final BoundedCache<LinkedUnit, DecodedUnit> decoded =
            new BoundedCache<>(UNIT_CACHE_BYTES, DecodedUnit::memory);
    private final BoundedCache<LinkedUnit, LineTable> lines =
            new BoundedCache<>(LINE_CACHE_BYTES, rows -> 16L * rows.rowCount());
    private final BoundedCache<String, Map<SourceFile, List<LinkedUnit>>> byFileName =
            new BoundedCache<>(NAME_CACHE_BYTES, DebugInfo::memory);

    DebugInfo(OpenBinary files, InstrumentedFunctions table, List<LinkedUnit> units) {
        this.files = files;
        this.table = table;
        this.units = List.copyOf(units);
    }

    /** In link order. */
    public List<LinkedUnit> units() {
        return units;
    }

    @Override
    public List<Compilation> compilations() {
        List<Compilation> all = new ArrayList<>();
        for (LinkedUnit unit : units) {
            all.add(unit.compilation());
        }
        return all;
    }

    @Override
    public Set<SourceFile> filesNamed(String name) {
        return unitsByFile(name).keySet();
    }

    /** The units that list a file under any of its spellings, in link order. */
    public List<LinkedUnit> unitsListing(Set<SourceFile> spellings) {
        Map<Integer, LinkedUnit> inLinkOrder = new TreeMap<>();
        for (SourceFile file : spellings) {
            for (LinkedUnit unit : unitsByFile(file.name()).getOrDefault(file, List.of())) {
                inLinkOrder.put(unit.index, unit);
            }
        }
        return new ArrayList<>(inLinkOrder.values());
    }

    public DecodedUnit decoded(LinkedUnit unit) {
        return decoded.get(unit, () -> decode(unit));
    }

    /** For one step of a pass over {@code passSize} units. */
    public DecodedUnit decoded(LinkedUnit unit, int passSize) {
        return passSize <= MAX_CACHED_PASS ? decoded(unit) : decode(unit);
    }

    public LineTable lines(LinkedUnit unit) {
        return lines.get(unit, () -> readLines(unit));
    }

    /** For one step of a pass over {@code passSize} units. */
    public LineTable lines(LinkedUnit unit, int passSize) {
        return passSize <= MAX_CACHED_PASS ? lines(unit) : readLines(unit);
    }

    /** In link order. Several units claim code that the linker folded, and with GNU ld an inline function's too. */
    public List<LinkedUnit> unitsAt(long address) {
        return ranges.get(() -> new UnitRanges(files, table, units)).at(address);
    }

    /** The first of {@link #copiesAt}, without reading the units that GNU ld lets claim an inline function. */
    public @Nullable FunctionCopy firstCopyAt(long address) {
        for (LinkedUnit unit : unitsAt(address)) {
            List<FunctionCopy> own = decoded(unit).startingAt(address);
            if (!own.isEmpty()) {
                return own.get(0);
            }
        }
        return null;
    }

    /** The source functions whose code starts at an address, in link order: several after identical code folding. */
    public List<FunctionCopy> copiesAt(long address) {
        List<FunctionCopy> distinct = new ArrayList<>();
        for (LinkedUnit unit : unitsAt(address)) {
            int earlier = distinct.size();
            for (FunctionCopy copy : decoded(unit).startingAt(address)) {
                boolean repeated = false;
                for (int i = 0; i < earlier; i++) {
                    repeated |= copy.place() == null || distinct.get(i).hasPlaceOf(copy);
                }
                if (!repeated) {
                    distinct.add(copy);
                }
            }
        }
        return distinct;
    }

    /** The source function behind one of a table. Folded functions are paired in link order, if the numbers agree. */
    public @Nullable FunctionCopy copyOf(InstrumentedFunctions functions, int function) {
        long address = functions.functionAddress(function);
        if (functions.functionsAt(address).length == 1) {
            return firstCopyAt(address);
        }
        List<FunctionCopy> copies = copiesAt(address);
        int[] inTable = functions.copiesAt(address);
        for (int i = 0; i < inTable.length && inTable.length == copies.size(); i++) {
            if (inTable[i] == function) {
                return copies.get(i);
            }
        }
        return copies.isEmpty() ? null : copies.get(0);
    }

    /** The line of an instruction: in inlined code, the innermost. */
    public @Nullable SourceLine lineAt(long address) {
        for (LinkedUnit unit : unitsAt(address)) {
            SourceLine line = lines(unit).placeAt(unit.addresses.toDwarf(address));
            if (line != null) {
                return line;
            }
        }
        return null;
    }

    /** Reads everything, so that the program's problems are complete. */
    public void readAll() {
        Parallel.forEach(units.size(), Progress.NONE, i -> {
            decode(units.get(i));
            readLines(units.get(i));
        });
    }

    private DecodedUnit decode(LinkedUnit unit) {
        return files.orElse(
                () -> {
                    UnitCode code = unit.dwarf.readCode();
                    return new DecodedUnit(
                            code,
                            new UnitCopies(files, table, unit, code)
                                    .read(() -> readLines(unit), address -> unitsAt(address)
                                            .isEmpty()));
                },
                DecodedUnit.DAMAGED);
    }

    private LineTable readLines(LinkedUnit unit) {
        return files.orElse(
                () -> unit.dwarf.readLines(start -> !unit.wentThroughLinker() || files.isCode(start)), LineTable.EMPTY);
    }

    /** The recorded files that may have a name, and the units that list each. */
    private Map<SourceFile, List<LinkedUnit>> unitsByFile(String name) {
        return byFileName.get(name, () -> files.checked(() -> findFiles(name)));
    }

    private Map<SourceFile, List<LinkedUnit>> findFiles(String name) {
        Map<SourceFile, List<LinkedUnit>> found = new LinkedHashMap<>();
        int hash = Unit.nameHash(name);
        for (LinkedUnit unit : units) {
            for (SourceFile file : files.orElseUnchecked(() -> unit.dwarf.filesNamed(hash), Set.<SourceFile>of())) {
                found.computeIfAbsent(file, unused -> new ArrayList<>()).add(unit);
            }
        }
        return found;
    }

    private static long memory(Map<SourceFile, List<LinkedUnit>> unitsByFile) {
        long bytes = 0;
        for (List<LinkedUnit> listing : unitsByFile.values()) {
            bytes += 300 + 4L * listing.size();
        }
        return bytes;
    }
}
