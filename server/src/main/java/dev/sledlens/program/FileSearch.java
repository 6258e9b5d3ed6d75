package dev.sledlens.program;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.dwarf.LineTable;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Finds what a program has from one source file, in the units that list it and no others. */
final class FileSearch {
    /** More units than this would push everything else out of the cache. */
    private static final int MAX_CACHED_UNITS = 16;
    /** What units found is merged after each batch, so that it never is in memory all at once. */
    private static final int BATCH = 32;

    private final Program program;
    private final DebugInfo debug;
    private final Set<SourceFile> files;
    private final List<LinkedUnit> units;

    /** {@code files} are the spellings under which the file was recorded. */
    FileSearch(Program program, Set<SourceFile> files) {
        this.program = program;
        this.debug = program.debug();
        this.files = files;
        Map<Integer, LinkedUnit> inLinkOrder = new TreeMap<>();
        for (SourceFile file : files) {
            for (LinkedUnit unit : debug.filesNamed(file.name()).getOrDefault(file, List.of())) {
                inLinkOrder.put(unit.index, unit);
            }
        }
        units = new ArrayList<>(inLinkOrder.values());
    }

    FileSites run(Progress progress) {
        LineMerger merger = new LineMerger(program, includer());
        for (int first = 0; first < units.size() && program.table().functionCount() > 0; first += BATCH) {
            int offset = first;
            List<LinkedUnit> batch = units.subList(first, Math.min(first + BATCH, units.size()));
            List<List<Sighting>> found = new ArrayList<>();
            batch.forEach(unit -> found.add(List.of()));
            Parallel.forEach(
                    batch.size(),
                    (done, total) -> progress.report(offset + done, units.size()),
                    i -> found.set(i, program.image.orElse(() -> sightings(batch.get(i)), List.of())));
            found.forEach(merger::addAll);
        }
        return new FileSites(merger.lines(), probes(progress));
    }

    /** A unit that has the file as a header, if any does. */
    private @Nullable LinkedUnit includer() {
        for (LinkedUnit unit : units) {
            String main = unit.dwarf.mainFile().name();
            if (files.stream().noneMatch(file -> file.name().equals(main))) {
                return unit;
            }
        }
        return null;
    }

    private List<Sighting> sightings(LinkedUnit unit) {
        DecodedUnit decoded = units.size() <= MAX_CACHED_UNITS ? debug.decoded(unit) : debug.decode(unit);
        List<Sighting> found = new ArrayList<>();
        NameReader names = new NameReader();
        for (Definition definition : decoded.definitions) {
            SourceLine place = definition.place();
            Subprogram entry = definition.entry();
            if (place == null || !files.contains(place.file())) {
                continue;
            }
            if (entry != null && definition.exact()) {
                found.add(Sighting.of(place.line(), entry, definition, new long[0], names));
            } else {
                for (String symbol : symbolsAt(definition.address())) {
                    found.add(Sighting.ofSymbol(place.line(), symbol, definition));
                }
            }
        }
        UnitCode code = decoded.code;
        for (UnitCode.Inlined inlined : code == null ? List.<UnitCode.Inlined>of() : code.inlinedFrom(files)) {
            LongArrayList holders = new LongArrayList();
            for (int i = 0; i < inlined.holders().size(); i++) {
                Definition holder = decoded.definitions.get(inlined.holders().get(i));
                if (holder.isLinked()) {
                    holders.add(holder.address());
                }
            }
            found.add(Sighting.of(inlined.line(), inlined.origin(), null, holders.toArray(), names));
        }
        return found;
    }

    /** A line table does not say which of several folded functions a row is from, so the source has to. */
    private List<String> symbolsAt(long address) {
        SymbolTable symbols = program.image.symbols();
        SymbolTable.Names names = symbols.names();
        int[] aliases = symbols.startingAt(address);
        List<String> found = new ArrayList<>();
        for (int i = 0; i < Math.min(aliases.length, LineMerger.MAX_BASE_NAMES); i++) {
            found.add(names.text(aliases[i]));
        }
        return found.isEmpty() ? List.of("") : found;
    }

    private Map<Integer, List<ProbeSite>> probes(Progress progress) {
        Map<Integer, List<ProbeSite>> byLine = new TreeMap<>();
        List<ProbeSite> sites = program.probes();
        boolean[] listed = new boolean[debug.units.size()];
        units.forEach(unit -> listed[unit.index] = true);
        for (int i = 0; i < sites.size(); i++) {
            progress.report(i, sites.size());
            ProbeSite site = sites.get(i);
            List<LinkedUnit> holders = debug.unitsAt(site.address());
            for (LinkedUnit unit : holders) {
                LineTable lines = listed[unit.index] ? debug.lines(unit) : LineTable.EMPTY;
                Set<Integer> firing = new HashSet<>();
                for (SourceLine place : lines.placesAt(unit.addresses.toDwarf(site.address()))) {
                    if (files.contains(place.file()) && firing.add(place.line())) {
                        byLine.computeIfAbsent(place.line(), line -> new ArrayList<>())
                                .add(site);
                    }
                }
                if (!firing.isEmpty()) {
                    break;
                }
            }
        }
        return byLine;
    }
}
