package dev.sledlens.functions;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.compileflags.UnitFlags;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.machinecode.CodeShapes;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CodeShape;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SledDiagnosis;
import dev.sledlens.model.SledDiagnosis.Exclusion;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import dev.sledlens.program.Program;
import dev.sledlens.program.UnitFlagsReader;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gathers what one build offers as evidence of why code has no sleds, and has {@link SledRules} weigh it. */
final class SledDiagnoses {
    private static final int SAMPLES = 8;

    private final OpenBinary files;
    private final DebugInfo debug;
    private final BinaryFile binary;
    private final InstrumentedFunctions table;
    private final Lazy<CodeShapes> shapes = new Lazy<>();
    private final Lazy<FunctionGroups> groups = new Lazy<>();
    private final UnitFlagsReader flags;
    private final Lazy<Boolean> databaseIsWrong = new Lazy<>();

    SledDiagnoses(Program program, InstrumentedFunctions table) {
        this.files = program.files();
        this.binary = program.binary();
        this.debug = program.debug();
        this.table = table;
        flags = new UnitFlagsReader(program);
    }

    SledDiagnosis of(FunctionOccurrence function, FunctionCopy emitted, UnitEvidence unit) {
        if (emitted.place() == null) {
            return SledDiagnosis.evident(Exclusion.FOREIGN_COPY);
        }
        if (emitted.unit().dwarf.mainFile().name().toLowerCase(Locale.ROOT).endsWith(".s")) {
            return SledDiagnosis.evident(Exclusion.ASSEMBLY);
        }
        SledRules rules = new SledRules(
                compiledName(function, emitted),
                function.place().file(),
                emitted.unit().dwarf.mainFile(),
                emitted.size(),
                shapeOf(emitted),
                unit);
        return Optional.ofNullable(flags.of(emitted.unit()))
                .filter(found -> found.source().database() == null || !databaseIsWrong.get(this::isDatabaseWrong))
                .map(rules::byFlags)
                .orElseGet(() -> rules.byEvidence(flags.unusableDatabase(emitted.unit()), name -> groups.get(
                                () -> new FunctionGroups(files, table))
                        .leavesOut(name)));
    }

    @Nullable
    CodeShape shapeOf(FunctionCopy copy) {
        Subprogram entry = copy.entry();
        if (entry != null && entry.partCount() > 1) {
            return null;
        }
        CodeShapes reader = shapes.get(() -> new CodeShapes(binary));
        return files.orElseUnchecked(
                        () -> Optional.ofNullable(reader.of(copy.address(), copy.size())), Optional.<CodeShape>empty())
                .orElse(null);
    }

    /** Whether the compilation database denies the flag to a unit that has sleds, and so is of another configuration. */
    private boolean isDatabaseWrong() {
        for (int function = 0; function < table.functionCount(); function += table.functionCount() / SAMPLES + 1) {
            List<LinkedUnit> units = debug.unitsAt(table.functionAddress(function));
            UnitFlags known = units.size() == 1 ? flags.of(units.get(0)) : null;
            if (known != null
                    && known.source().unreadableFile() == null
                    && !known.xray().instrument()) {
                return true;
            }
        }
        return false;
    }

    /** The name that clang's lists and groups go by. Of a constructor's variants it is that of this very code. */
    private static String compiledName(FunctionOccurrence function, FunctionCopy emitted) {
        Subprogram entry = emitted.exact() ? emitted.entry() : null;
        return LinkageNames.withoutSuffix(entry == null ? function.symbol() : new NameReader().symbol(entry));
    }
}
