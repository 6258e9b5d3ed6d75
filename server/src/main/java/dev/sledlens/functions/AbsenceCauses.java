package dev.sledlens.functions;

import com.carrotsearch.hppc.LongHashSet;
import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.Addresses;
import dev.sledlens.model.Cause;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SledDiagnosis;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.DecodedUnit;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import dev.sledlens.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads from the binary why a function has no sites. */
final class AbsenceCauses {
    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final DebugInfo debug;
    private final SledDiagnoses diagnoses;
    private final Map<LinkedUnit, UnitEvidence> byUnit = new ConcurrentHashMap<>();
    private final Lazy<LongHashSet> namelessSizes = new Lazy<>();

    AbsenceCauses(Program program, InstrumentedFunctions table) {
        this.files = program.files();
        this.table = table;
        this.debug = program.debug();
        diagnoses = new SledDiagnoses(program, table);
    }

    /** Looks at the unit of a copy without sites while that is decoded anyway. */
    void note(FunctionCopy copy, DecodedUnit decoded) {
        if (copy.isLinked() && table.tracedAt(copy.address()) < 0) {
            byUnit.computeIfAbsent(copy.unit(), unit -> evidenceIn(unit, decoded));
        }
    }

    /** {@code emitted} is the function's code, if it has any in the binary. */
    Absent of(FunctionOccurrence function, @Nullable FunctionCopy emitted, Addresses inlinedInto) {
        if (emitted == null) {
            return new Absent(table.mechanism(), withoutCode(function, inlinedInto.size() > 0), 0, inlinedInto, null);
        }
        if (!table.hasIds() && files.symbols().count() > 0 && hasNoSymbol(emitted)) {
            return new Absent(table.mechanism(), Cause.OVERRIDDEN, 0, inlinedInto, null);
        }
        UnitEvidence unit = byUnit.computeIfAbsent(emitted.unit(), each -> evidenceIn(each, debug.decoded(each)));
        Cause cause = unit.cause();
        boolean byClang = table.hasIds() && cause != Cause.GCC_UNIT_WITHOUT_SITES;
        SledDiagnosis diagnosis = byClang ? diagnoses.of(function, emitted, unit) : null;
        return new Absent(table.mechanism(), cause, emitted.size(), inlinedInto, diagnosis);
    }

    /** A symbol without a size seems to hold all the code up to the next. */
    private boolean hasNoSymbol(FunctionCopy copy) {
        SymbolTable symbols = files.symbols();
        int symbol = symbols.containing(copy.address());
        return symbol < 0 || (symbols.size(symbol) == 0 && symbols.address(symbol) != copy.address());
    }

    private Cause withoutCode(FunctionOccurrence function, boolean inlined) {
        if (inlined) {
            return Cause.INLINED;
        }
        Subprogram entry = function.entry();
        if (entry != null && entry.isEmpty()) {
            return Cause.EMPTY;
        }
        LongHashSet sizes = namelessSizes.get(() -> files.orElse(this::readNamelessSizes, new LongHashSet()));
        return entry != null && sizes.contains(entry.size()) ? Cause.MAYBE_FOLDED : Cause.DROPPED;
    }

    private UnitEvidence evidenceIn(LinkedUnit unit, DecodedUnit decoded) {
        List<FunctionCopy> own = new ArrayList<>(decoded.copies);
        own.removeIf(copy -> !copy.isLinked() || !isOwnCode(unit, copy));
        boolean gcc = files.orElse(unit.dwarf::producer, "").startsWith("GNU ");
        return new UnitEvidence(own, gcc, table, diagnoses::shapeOf);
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
