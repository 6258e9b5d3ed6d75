package dev.sledlens.functions;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongHashSet;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.Addresses;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Combines what all units have of the functions of one line. Occurrences come in link order. */
final class LineMerger {
    static final int MAX_BASE_NAMES = 8;

    /** A function of which no copy with sites has been seen yet. */
    private static final class Candidate {
        final FunctionOccurrence first;
        final LongArrayList holders = new LongArrayList();

        @Nullable
        FunctionCopy emitted;

        Candidate(FunctionOccurrence first) {
            this.first = first;
        }
    }

    private final InstrumentedFunctions table;
    private final KeptCopies keptCopies;
    private final FunctionRecords records;
    private final List<String> baseNames = new ArrayList<>();
    private final Map<Integer, CompiledFunction<Present>> instrumented = new TreeMap<>();
    private final LongHashSet instrumentedNames = new LongHashSet();
    private final Map<Long, Candidate> candidates = new LinkedHashMap<>();
    private final Map<String, Long> firstGlobalCopies = new HashMap<>();

    /** By {@link KeptCopies#key}: the copies that some unit has linked, and the first of those that one has dropped. */
    private final LongHashSet linked = new LongHashSet();

    private final Map<Long, FunctionOccurrence> dropped = new LinkedHashMap<>();
    /** One string for a name that many units have, such as that of a header's static function. */
    private final Map<String, String> names = new HashMap<>();

    private boolean exact;

    LineMerger(InstrumentedFunctions table, KeptCopies keptCopies, FunctionRecords records) {
        this.table = table;
        this.keptCopies = keptCopies;
        this.records = records;
    }

    void add(FunctionOccurrence occurrence) {
        FunctionCopy copy = occurrence.copy();
        if (copy != null) {
            long key = KeptCopies.key(occurrence.nameHash(), copy.size());
            if (copy.isLinked()) {
                linked.add(key);
            } else if (!linked.contains(key) && copy.size() > 0) {
                dropped.putIfAbsent(key, occurrence);
            }
        }
        add(occurrence, copy);
    }

    /** {@code includer} is a unit that has the file as a header; null if none does. */
    LineFunctions finish(int line, @Nullable LinkedUnit includer, AbsenceCauses causes) {
        for (Map.Entry<Long, FunctionOccurrence> copy : dropped.entrySet()) {
            if (!linked.contains(copy.getKey())) {
                for (FunctionCopy folded : keptCopies.foldedInto(copy.getValue())) {
                    add(copy.getValue(), folded);
                }
            }
        }
        List<CompiledFunction<Absent>> uninstrumented = new ArrayList<>();
        for (Candidate candidate : candidates.values()) {
            if (!instrumentedNames.contains(candidate.first.nameHash()) && !isTracedElsewhere(candidate, includer)) {
                long[] holders = candidate.holders.toArray();
                Arrays.sort(holders);
                Absent absent = causes.of(candidate.first, candidate.emitted, Addresses.of(holders));
                uninstrumented.add(records.uninstrumented(candidate.first, candidate.emitted, absent));
            }
        }
        return new LineFunctions(
                table.mechanism(),
                line,
                exact,
                baseNames,
                new ArrayList<>(instrumented.values()),
                uninstrumented,
                table.hasIds() ? Addresses.of() : holdersOfInstrumented());
    }

    /** A function holds copies of itself where it is recursive, or was split into parts. Those do not count. */
    private Addresses holdersOfInstrumented() {
        LongHashSet holders = new LongHashSet();
        for (Candidate candidate : candidates.values()) {
            if (instrumentedNames.contains(candidate.first.nameHash())) {
                holders.addAll(candidate.holders);
            }
        }
        for (CompiledFunction<Present> function : instrumented.values()) {
            holders.remove(function.address());
        }
        long[] ascending = holders.toArray();
        Arrays.sort(ascending);
        return Addresses.of(ascending);
    }

    /** Looks for the code of a header's function of which the debug information has no linked copy. */
    private boolean isTracedElsewhere(Candidate candidate, @Nullable LinkedUnit includer) {
        if (candidate.emitted != null || includer == null) {
            return false;
        }
        FunctionCopy kept = keptCopies.withoutDebugInfo(candidate.first, includer);
        candidate.emitted = kept;
        return kept != null && addIfInstrumented(candidate.first, kept);
    }

    private void add(FunctionOccurrence occurrence, @Nullable FunctionCopy copy) {
        boolean hasCode = copy != null && copy.isLinked();
        if (copy != null && hasCode && addIfInstrumented(occurrence, copy)) {
            return;
        }
        // Nobody wrote an implicit constructor, so nobody asks why it has no sites.
        if (occurrence.entry() != null && occurrence.entry().isArtificial()) {
            return;
        }
        Candidate candidate = candidates.get(occurrence.nameHash());
        if (candidate == null) {
            candidate = new Candidate(occurrence);
            candidates.put(occurrence.nameHash(), candidate);
            noteName(occurrence);
        }
        if (hasCode && candidate.emitted == null) {
            candidate.emitted = copy;
        }
        candidate.holders.add(occurrence.holders());
    }

    private boolean addIfInstrumented(FunctionOccurrence occurrence, FunctionCopy copy) {
        int function = table.tracedAt(copy.address());
        if (function >= 0 && !isSpare(copy)) {
            if (!instrumented.containsKey(function)) {
                String symbol = names.computeIfAbsent(occurrence.symbol(), name -> name);
                DebugReference entry = new DebugReference(
                        copy.unit().index,
                        copy.subprogram(),
                        copy.exact(),
                        occurrence.entryName().equals(symbol) ? symbol : occurrence.entryName());
                instrumented.put(function, records.instrumented(function, symbol, occurrence.place(), entry));
            }
            instrumentedNames.add(occurrence.nameHash());
            noteName(occurrence);
        }
        return function >= 0;
    }

    /** The objects of an archive each have a copy of an inline function, of which a linker keeps the first. */
    private boolean isSpare(FunctionCopy copy) {
        String symbol = keptCopies.symbolToBeMerged(copy);
        return symbol != null && firstGlobalCopies.computeIfAbsent(symbol, name -> copy.address()) != copy.address();
    }

    private void noteName(FunctionOccurrence occurrence) {
        FunctionCopy copy = occurrence.copy();
        exact |= copy == null || copy.exact();
        if (baseNames.size() < MAX_BASE_NAMES && !baseNames.contains(occurrence.baseName())) {
            baseNames.add(occurrence.baseName());
        }
    }
}
