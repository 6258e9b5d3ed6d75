package dev.sledlens.comparison;

import dev.sledlens.attribution.NamedRun;
import dev.sledlens.attribution.NamedRun.NamedFunction;
import dev.sledlens.attribution.RecordedNames;
import dev.sledlens.builds.Build;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.model.LineFunctions;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import dev.sledlens.stored.RecordedFunction;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.view.FunctionDelta.Absence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says why the other run has no calls of a function: by its manifest, and by its binary if that is still there. */
final class Absences {
    private Absences() {}

    /** For each function of {@code half} that has no partner. */
    static Map<Integer, Absence> of(FunctionPairs.Half half, NamedRun other, boolean opensBinaries) {
        Map<Integer, Absence> absences = new HashMap<>();
        for (int number = 1; number <= half.run.functions().size(); number++) {
            if (half.isUncalledInOther(number)) {
                absences.put(number, Absence.NOT_CALLED);
            }
        }
        half.unpaired().forEach(number -> absences.put(number, byManifest(half.function(number), other)));
        for (RecordedObject object : opensBinaries ? other.objects() : List.<RecordedObject>of()) {
            int[] wanted = half.unpaired()
                    .filter(number ->
                            FunctionPairs.areCounterparts(half.function(number).object(), object))
                    .toArray();
            if (wanted.length > 0) {
                RecordedNames.ifStillThere(object, build -> {
                    for (int number : wanted) {
                        Absence known = byBinary(half.function(number).recorded(), build);
                        absences.computeIfPresent(number, (unused, earlier) -> known != null ? known : earlier);
                    }
                });
            }
        }
        if (other.mayLackFunctions()) {
            absences.replaceAll((number, absence) -> absence == Absence.NOT_CALLED ? Absence.NOT_LOGGED : absence);
        }
        return absences;
    }

    private static Absence byManifest(NamedFunction function, NamedRun other) {
        return function.recorded().symbol() != null
                        && other.completeObjects().stream()
                                .anyMatch(object -> FunctionPairs.areCounterparts(function.object(), object))
                ? Absence.NOT_INSTRUMENTED
                : Absence.UNKNOWN;
    }

    /** Null without debug information for the function's file. */
    private static @Nullable Absence byBinary(RecordedFunction function, Build build) {
        SourceLine place = function.declaredAt();
        String symbol = function.symbol();
        Set<SourceFile> files = place == null
                ? Set.of()
                : build.program().debug().filesNamed(place.file().name());
        if (symbol == null || files.isEmpty()) {
            return null;
        }
        String wanted = LinkageNames.canonical(symbol);
        for (LineFunctions line : build.catalog().inFile(files, Progress.NONE).lines()) {
            if (line.instrumented().stream().anyMatch(compiled -> isNamed(compiled, wanted, build))) {
                return Absence.NOT_CALLED;
            }
            for (CompiledFunction<Instrumentation.Absent> compiled : line.uninstrumented()) {
                if (isNamed(compiled, wanted, build)) {
                    return switch (compiled.instrumentation().cause().fate()) {
                        case EMITTED -> Absence.WITHOUT_SLEDS;
                        case INLINED -> Absence.INLINED;
                        case DROPPED -> Absence.NOT_IN_BUILD;
                    };
                }
            }
        }
        return Absence.NOT_IN_BUILD;
    }

    private static boolean isNamed(CompiledFunction<?> compiled, String wanted, Build build) {
        String symbol = build.catalog().names().of(compiled).symbol();
        return symbol != null && LinkageNames.canonical(symbol).equals(wanted);
    }
}
