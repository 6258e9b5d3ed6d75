package dev.sledlens.program;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.dwarf.Subprogram;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Combines what the units have of a file's functions, line by line. Units come in link order. */
final class LineMerger {
    static final int MAX_BASE_NAMES = 8;

    private final Program program;
    private final @Nullable LinkedUnit includer;
    private final Map<Integer, Line> lines = new TreeMap<>();

    /** {@code includer} is a unit that has the file as a header; null if none does. */
    LineMerger(Program program, @Nullable LinkedUnit includer) {
        this.program = program;
        this.includer = includer;
    }

    void addAll(List<Sighting> sightings) {
        for (Sighting sighting : sightings) {
            Line line = lines.get(sighting.line());
            if (line == null) {
                line = new Line();
                lines.put(sighting.line(), line);
            }
            line.add(sighting);
        }
    }

    List<LineSites> lines() {
        List<LineSites> merged = new ArrayList<>();
        for (Map.Entry<Integer, Line> line : lines.entrySet()) {
            LineSites sites = line.getValue().toSites(line.getKey());
            if (!sites.instances().isEmpty() || !sites.bare().isEmpty()) {
                merged.add(sites);
            }
        }
        return merged;
    }

    /** The code of a function of which the debug information has no linked copy. */
    private @Nullable Definition keptElsewhere(Sighting sighting) {
        return includer == null ? null : program.undescribed().keptCopy(sighting, includer);
    }

    private final class Line {
        private final List<String> baseNames = new ArrayList<>();
        private final Map<Integer, Instance> instances = new TreeMap<>();
        private final LongIntHashMap instrumented = new LongIntHashMap();
        private final LongIntHashMap candidateByIdentity = new LongIntHashMap();
        private final List<Sighting> firstSightings = new ArrayList<>();
        private final List<Bare> candidates = new ArrayList<>();
        private final Map<String, Long> keptCopies = new HashMap<>();
        /** For each {@link Aliases#key}, whether a unit has a linked copy. */
        private final LongIntHashMap linked = new LongIntHashMap();

        private final List<Sighting> dropped = new ArrayList<>();
        private boolean exact;

        void add(Sighting sighting) {
            Definition copy = sighting.copy();
            if (copy != null) {
                long key = Aliases.key(sighting.identity(), copy.size());
                if (copy.isLinked()) {
                    linked.put(key, 1);
                } else if (linked.getOrDefault(key, -1) == -1) {
                    linked.put(key, 0);
                    dropped.add(sighting);
                }
            }
            add(sighting, copy);
        }

        private void add(Sighting sighting, @Nullable Definition copy) {
            Subprogram entry = sighting.entry();
            if (copy != null && copy.isLinked() && addInstance(sighting, copy)) {
                return;
            }
            // Nobody wrote an implicit constructor, so nobody asks why it has no sleds.
            if (entry != null && entry.isArtificial()) {
                return;
            }
            Bare bare = candidate(sighting);
            if (copy != null && copy.isLinked() && bare.emitted == null) {
                bare.emitted = copy;
            }
            for (long holder : sighting.holders()) {
                bare.addHolder(holder);
            }
        }

        private boolean addInstance(Sighting sighting, Definition copy) {
            int function = Functions.tracedAt(program.table(), copy.address());
            if (function >= 0 && !isSpareCopy(copy)) {
                instances.putIfAbsent(function, new Instance(copy, function, sighting.identity()));
                instrumented.put(sighting.identity(), function);
                note(sighting);
            }
            return function >= 0;
        }

        /** The objects of an archive each have a copy of an inline function, of which a linker keeps the first. */
        private boolean isSpareCopy(Definition copy) {
            if (program.isLinked()) {
                return false;
            }
            SymbolTable symbols = program.image.symbols();
            int symbol = symbols.containing(copy.address());
            return symbol >= 0
                    && !symbols.isLocal(symbol)
                    && keptCopies.computeIfAbsent(symbols.names().text(symbol), name -> copy.address())
                            != copy.address();
        }

        private Bare candidate(Sighting sighting) {
            int index = candidateByIdentity.getOrDefault(sighting.identity(), -1);
            if (index == -1) {
                index = candidates.size();
                candidateByIdentity.put(sighting.identity(), index);
                firstSightings.add(sighting);
                candidates.add(new Bare(sighting.entry(), sighting.identity(), note(sighting)));
            }
            return candidates.get(index);
        }

        /** Returns the line's own copy of the name, so that thousands of instances share one. */
        private String note(Sighting sighting) {
            Definition copy = sighting.copy();
            exact |= copy == null || copy.exact();
            int known = baseNames.indexOf(sighting.baseName());
            if (known < 0 && baseNames.size() < MAX_BASE_NAMES) {
                baseNames.add(sighting.baseName());
            }
            return known < 0 ? sighting.baseName() : baseNames.get(known);
        }

        private void addFolded() {
            for (Sighting sighting : dropped) {
                Definition copy = Objects.requireNonNull(sighting.copy());
                if (linked.get(Aliases.key(sighting.identity(), copy.size())) == 0) {
                    program.aliases().foldedCopies(sighting.identity(), copy).forEach(folded -> add(sighting, folded));
                }
            }
        }

        LineSites toSites(int number) {
            addFolded();
            List<Bare> bare = new ArrayList<>();
            for (int i = 0; i < candidates.size(); i++) {
                Sighting sighting = firstSightings.get(i);
                Bare candidate = candidates.get(i);
                if (instrumented.getOrDefault(sighting.identity(), -1) != -1) {
                    continue;
                }
                Definition kept = candidate.emitted == null ? keptElsewhere(sighting) : null;
                if (kept == null || !addInstance(sighting, kept)) {
                    candidate.emitted = kept != null ? kept : candidate.emitted;
                    bare.add(candidate);
                }
            }
            return new LineSites(number, exact, baseNames, new ArrayList<>(instances.values()), bare);
        }
    }
}
