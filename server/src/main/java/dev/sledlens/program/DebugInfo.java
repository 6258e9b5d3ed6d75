package dev.sledlens.program;

import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.dwarf.LineTable;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.xray.SledTable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A program's units. Each is decoded when asked for, and kept within a bound; a damaged one decodes to nothing. */
final class DebugInfo {
    private static final long UNIT_CACHE_BYTES = 32 << 20;
    private static final long LINE_CACHE_BYTES = 16 << 20;
    private static final long NAME_CACHE_BYTES = 4 << 20;

    final List<LinkedUnit> units;

    private final Image image;
    private final SledTable table;
    private final Lazy<UnitRanges> ranges = new Lazy<>();
    private final Lazy<FunctionPlaces> places = new Lazy<>();
    private final BoundedCache<LinkedUnit, DecodedUnit> decoded =
            new BoundedCache<>(UNIT_CACHE_BYTES, DecodedUnit::memory);
    private final BoundedCache<LinkedUnit, LineTable> lines =
            new BoundedCache<>(LINE_CACHE_BYTES, rows -> 16L * rows.rowCount());
    private final BoundedCache<String, Map<SourceFile, List<LinkedUnit>>> byFileName =
            new BoundedCache<>(NAME_CACHE_BYTES, DebugInfo::memory);

    DebugInfo(Image image, SledTable table, List<LinkedUnit> units) {
        this.image = image;
        this.table = table;
        this.units = units;
    }

    /** The recorded files that may have a name, and the units that list each. */
    Map<SourceFile, List<LinkedUnit>> filesNamed(String name) {
        return byFileName.get(name, () -> image.checked(() -> findFiles(name)));
    }

    DecodedUnit decoded(LinkedUnit unit) {
        return decoded.get(unit, () -> decode(unit));
    }

    /** Without the cache: for passes over many units, which would only flush it. */
    DecodedUnit decode(LinkedUnit unit) {
        return image.orElse(
                () -> {
                    UnitCode code = unit.dwarf.readCode();
                    return new DecodedUnit(
                            code, new UnitDefinitions(image, table, unit, code).read(() -> readLines(unit)));
                },
                DecodedUnit.DAMAGED);
    }

    LineTable lines(LinkedUnit unit) {
        return lines.get(unit, () -> readLines(unit));
    }

    LineTable readLines(LinkedUnit unit) {
        return image.orElse(
                () -> unit.dwarf.readLines(start -> !unit.wentThroughLinker() || image.isCode(start)), LineTable.EMPTY);
    }

    List<LinkedUnit> unitsAt(long address) {
        return ranges.get(() -> new UnitRanges(image, units)).at(address);
    }

    @Nullable
    LinkedUnit firstUnitAt(long address) {
        List<LinkedUnit> claimants = unitsAt(address);
        return claimants.isEmpty() ? null : claimants.get(0);
    }

    /** The first of {@link #definitionsAt}, without reading the units that GNU ld lets claim an inline function. */
    @Nullable
    Definition firstDefinitionAt(long address) {
        for (LinkedUnit unit : unitsAt(address)) {
            List<Definition> own = decoded(unit).startingAt(address);
            if (!own.isEmpty()) {
                return own.get(0);
            }
        }
        return null;
    }

    FunctionPlaces places() {
        return places.get(() -> new FunctionPlaces(table, this));
    }

    /** The source functions whose code starts at an address, in link order: several after identical code folding. */
    List<Definition> definitionsAt(long address) {
        List<Definition> distinct = new ArrayList<>();
        for (LinkedUnit unit : unitsAt(address)) {
            int earlier = distinct.size();
            for (Definition definition : decoded(unit).startingAt(address)) {
                boolean repeated = false;
                for (int i = 0; i < earlier; i++) {
                    repeated |= definition.place() == null || distinct.get(i).hasPlaceOf(definition);
                }
                if (!repeated) {
                    distinct.add(definition);
                }
            }
        }
        return distinct;
    }

    /** The line of an instruction: in inlined code, the innermost. */
    @Nullable
    SourceLine placeAt(long address) {
        for (LinkedUnit unit : unitsAt(address)) {
            SourceLine place = lines(unit).placeAt(unit.addresses.toDwarf(address));
            if (place != null) {
                return place;
            }
        }
        return null;
    }

    Sources.UnitState state(LinkedUnit unit) {
        return unit.state.get(() -> {
            for (Definition definition : decoded(unit).definitions) {
                if (definition.isLinked()
                        && table.functionsAt(definition.address()).length > 0
                        && owns(unit, definition)) {
                    return Sources.UnitState.HAS_SLEDS;
                }
            }
            boolean gcc = image.orElse(unit.dwarf::producer, "").startsWith("GNU ");
            return gcc ? Sources.UnitState.FROM_GCC : Sources.UnitState.NO_SLEDS;
        });
    }

    /** GNU ld points every unit's copy of an inline function at the one that it kept. */
    private boolean owns(LinkedUnit unit, Definition definition) {
        SourceLine place = definition.place();
        if (place != null && place.file().path().equals(unit.dwarf.mainFile().path())) {
            return true;
        }
        List<LinkedUnit> claimants = unitsAt(definition.address());
        return claimants.isEmpty() || claimants.get(0) == unit;
    }

    /** Reads everything, so that the program's problems are complete. */
    void check(Progress progress) {
        Parallel.forEach(units.size(), progress, i -> {
            decode(units.get(i));
            readLines(units.get(i));
        });
    }

    private Map<SourceFile, List<LinkedUnit>> findFiles(String name) {
        Map<SourceFile, List<LinkedUnit>> found = new LinkedHashMap<>();
        Set<SourceFile> own = new LinkedHashSet<>();
        for (LinkedUnit unit : units) {
            own.clear();
            unit.dwarf.addFilesNamed(name, own);
            for (SourceFile file : own) {
                found.computeIfAbsent(file, unused -> new ArrayList<>()).add(unit);
            }
        }
        return found;
    }

    private static long memory(Map<SourceFile, List<LinkedUnit>> files) {
        long bytes = 0;
        for (List<LinkedUnit> listing : files.values()) {
            bytes += 300 + 4L * listing.size();
        }
        return bytes;
    }
}
