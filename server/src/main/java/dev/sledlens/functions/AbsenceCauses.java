package dev.sledlens.functions;

import com.carrotsearch.hppc.LongHashSet;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.Cause;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.DecodedUnit;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads from the binary why a function has no sites. */
final class AbsenceCauses {
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final DebugInfo debug;
    private final Map<LinkedUnit, Cause> byUnit = new ConcurrentHashMap<>();
    private final Lazy<LongHashSet> namelessSizes = new Lazy<>();

    AbsenceCauses(OpenBinary files, InstrumentedFunctions table, DebugInfo debug) {
        this.files = files;
        this.table = table;
        this.debug = debug;
    }

    /** Looks at the unit of a copy without sites while that is decoded anyway. */
    void note(FunctionCopy copy, DecodedUnit decoded) {
        if (copy.isLinked() && table.tracedAt(copy.address()) < 0) {
            byUnit.computeIfAbsent(copy.unit(), unit -> causeIn(unit, decoded));
        }
    }

    /** {@code emitted} is the function's code, if it has any in the binary. */
    Cause of(FunctionOccurrence function, @Nullable FunctionCopy emitted, boolean inlined) {
        if (emitted != null) {
            return byUnit.computeIfAbsent(emitted.unit(), unit -> causeIn(unit, debug.decoded(unit)));
        }
        if (inlined) {
            return Cause.INLINED;
        }
        Subprogram entry = function.entry();
        LongHashSet sizes = namelessSizes.get(() -> files.orElse(this::readNamelessSizes, new LongHashSet()));
        return entry != null && sizes.contains(entry.size()) ? Cause.MAYBE_FOLDED : Cause.DROPPED;
    }

    private Cause causeIn(LinkedUnit unit, DecodedUnit decoded) {
        for (FunctionCopy copy : decoded.copies) {
            if (copy.isLinked() && table.tracedAt(copy.address()) >= 0 && isOwnCode(unit, copy)) {
                return Cause.PASSED_OVER;
            }
        }
        boolean gcc = files.orElse(unit.dwarf::producer, "").startsWith("GNU ");
        return gcc ? Cause.GCC_UNIT_WITHOUT_SITES : Cause.UNIT_WITHOUT_SITES;
    }

    /** GNU ld points every unit's copy of an inline function at the one that it kept. */
    private boolean isOwnCode(LinkedUnit unit, FunctionCopy copy) {
        SourceLine place = copy.place();
        if (place != null && place.file().path().equals(unit.dwarf.mainFile().path())) {
            return true;
        }
        List<LinkedUnit> claimants = debug.unitsAt(copy.address());
        return claimants.isEmpty() || claimants.get(0) == unit;
    }

    /** With --gc-sections mold drops a folded function's symbol too. Its repeated sites are all that is left of it. */
    private LongHashSet readNamelessSizes() {
        LongHashSet sizes = new LongHashSet();
        for (int function = 0; function < table.functionCount(); function++) {
            long address = table.functionAddress(function);
            int copies = table.copiesAt(address).length;
            if (copies > 1 && table.tracedAt(address) == function) {
                List<String> symbols = files.symbolsAt(address, Integer.MAX_VALUE);
                long names =
                        symbols.stream().map(LinkageNames::canonical).distinct().count();
                if (names > 0 && names < copies) {
                    sizes.add(files.symbols().size(files.symbols().startingAt(address)[0]));
                }
            }
        }
        return sizes;
    }
}
