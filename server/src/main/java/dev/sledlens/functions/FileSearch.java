package dev.sledlens.functions;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.InOrder;
import dev.sledlens.bytes.Progress;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.DecodedUnit;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the functions of one source file, in the units that list it and no others. */
final class FileSearch {
    private final OpenBinary files;
    private final DebugInfo debug;
    private final AbsenceCauses causes;
    private final Set<SourceFile> spellings;
    private final List<LinkedUnit> units;

    /** {@code spellings} are the paths under which the file was recorded. */
    FileSearch(OpenBinary files, DebugInfo debug, AbsenceCauses causes, Set<SourceFile> spellings) {
        this.files = files;
        this.debug = debug;
        this.causes = causes;
        this.spellings = spellings;
        units = debug.unitsListing(spellings);
    }

    /** Hands on the occurrences in link order. */
    void run(Consumer<FunctionOccurrence> found, Progress progress) {
        InOrder.forEach(units.size(), progress, (unit, awaitTurn) -> {
            List<FunctionOccurrence> occurrences = files.orElse(() -> occurrencesIn(units.get(unit)), List.of());
            return () -> occurrences.forEach(found);
        });
    }

    /** A unit that has the file as a header, if any does. */
    @Nullable
    LinkedUnit includer() {
        Set<String> names = new HashSet<>();
        for (SourceFile file : spellings) {
            names.add(file.name());
        }
        for (LinkedUnit unit : units) {
            if (!names.contains(unit.dwarf.mainFile().name())) {
                return unit;
            }
        }
        return null;
    }

    private List<FunctionOccurrence> occurrencesIn(LinkedUnit unit) {
        DecodedUnit decoded = debug.decoded(unit, units.size());
        List<FunctionOccurrence> found = new ArrayList<>();
        NameReader names = new NameReader();
        for (FunctionCopy copy : decoded.copies) {
            SourceLine place = copy.place();
            Subprogram entry = copy.entry();
            if (place == null || !spellings.contains(place.file())) {
                continue;
            }
            causes.note(copy, decoded);
            if (entry != null && copy.exact()) {
                found.add(FunctionOccurrence.ofEntry(unit, place, entry, copy, new long[0], names));
            } else {
                for (String symbol : symbolsAt(copy.address())) {
                    found.add(FunctionOccurrence.ofSymbol(place, symbol, copy, names));
                }
            }
        }
        UnitCode code = decoded.code;
        for (UnitCode.Inlined inlined :
                code == null ? List.<UnitCode.Inlined>of() : code.inlinedFrom(spellings::contains)) {
            SourceLine place = Objects.requireNonNull(inlined.origin().place());
            found.add(
                    FunctionOccurrence.ofEntry(unit, place, inlined.origin(), null, holders(inlined, decoded), names));
        }
        return found;
    }

    private static long[] holders(UnitCode.Inlined inlined, DecodedUnit decoded) {
        LongArrayList holders = new LongArrayList();
        for (int i = 0; i < inlined.holders().size(); i++) {
            FunctionCopy holder = decoded.copies.get(inlined.holders().get(i));
            if (holder.isLinked()) {
                holders.add(holder.address());
            }
        }
        return holders.toArray();
    }

    /** A line table does not say which of several folded functions a row is from, so the source has to. */
    private List<String> symbolsAt(long address) {
        List<String> symbols = files.symbolsAt(address, LineMerger.MAX_BASE_NAMES);
        return symbols.isEmpty() ? List.of("") : symbols;
    }
}
