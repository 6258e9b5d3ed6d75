package dev.sledlens.builds;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.functions.FunctionNames;
import dev.sledlens.program.DebugCoverage;
import dev.sledlens.program.Program;
import dev.sledlens.sourcemap.RecordedSources;
import dev.sledlens.sourcemap.SourceMapAdvice;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import dev.sledlens.xray.XRayRuntime;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Says why a binary that did load may still show nothing, or trace nothing. */
public final class BinaryDiagnostics {
    private static final int MAX_SAMPLES = 64;

    private BinaryDiagnostics() {}

    public static List<Problem> of(LoadedBinary binary, Path root) {
        Program program = binary.program();

        List<Problem> problems = new ArrayList<>();
        List<RecordedSources.Compilation> samples = samples(program.debug().compilations());
        if (!anyIsHere(samples, binary)) {
            boolean described = !samples.isEmpty() && new DebugCoverage(program).coversAnything();
            problems.add(new Problem(
                    // A debug file that is missing or damaged has its own problem, which names the cause.
                    described || program.problems().isEmpty() ? binary.problemLevel() : Problem.Level.NOTE,
                    described
                            ? builtElsewhere(binary, "its sources", samples, root)
                            : MissingParts.debugInformation(program)));
        }
        problems.addAll(ofRuntime(program));
        Fault noRuntime = MissingParts.runtime(program);
        if (noRuntime != null) {
            problems.add(Problem.warning(noRuntime));
        }
        return problems;
    }

    /** Why a listing, which needs no local sources, may lack lines or describe a binary that traces nothing. */
    public static List<Problem> ofListing(Program program) {
        List<Problem> problems = new ArrayList<>();
        if (!new DebugCoverage(program).coversAnything()) {
            problems.add(Problem.warning(MissingParts.debugInformation(program)));
        }
        problems.addAll(ofRuntime(program));
        return problems;
    }

    /** What may lie behind the failures of a check, or make its success worthless. */
    public static List<Problem> ofCheck(Program program) {
        return program.hasSites() ? ofListing(program) : List.of(Problem.warning(noSledTable(program)));
    }

    /** Why a binary whose lenses are right may still trace nothing. */
    public static List<Problem> ofRuntime(Program program) {
        return program.isNeverPatched() ? List.of(Problem.warning(neverPatched(program))) : List.of();
    }

    /** Why a part of a binary has no lenses. It looks at every function and unit, which a load has no time for. */
    public static List<Problem> ofParts(LoadedBinary binary, Path root) {
        Program program = binary.program();
        DebugCoverage coverage = new DebugCoverage(program);
        List<Problem> problems = new ArrayList<>();
        FunctionNames names = binary.build().catalog().names();
        int[] outside = coverage.functionsOutside();
        boolean partly = outside.length < program.table().functionCount() && !program.lacksDebugFile();
        int[] written = Arrays.stream(outside)
                .filter(function -> partly && !isAllocatorShim(names, function))
                .toArray();
        if (written.length > 0) {
            problems.add(Problem.note(new Fault(
                    program.path(),
                    "no debug information for " + written.length
                            + " of its functions, such as "
                            + names.of(written[0]).orUnnamed(),
                    "compile every file with -g")));
        }
        List<RecordedSources.Compilation> all = coverage.compilations();
        List<RecordedSources.Compilation> absent = new ArrayList<>(all);
        absent.removeIf(unit -> anyIsHere(List.of(unit), binary));
        if (!absent.isEmpty() && absent.size() < all.size()) {
            problems.add(
                    Problem.note(builtElsewhere(binary, absent.size() + " of its sources", samples(absent), root)));
        }
        return problems;
    }

    /** rustc adds a few to each program, and no flag gives them debug information. */
    private static boolean isAllocatorShim(FunctionNames names, int function) {
        String symbol = names.of(function).symbol();
        return symbol != null && symbol.contains("__rust_");
    }

    public static Fault noSledTable(Program program) {
        return MissingParts.sledTable(program);
    }

    /** Whether a file without sleds was linked for XRay, so that its user expects some. */
    public static boolean hasRuntime(BinaryFile file) {
        return XRayRuntime.hasStartupHook(file) && XRayRuntime.isIn(file);
    }

    public static boolean isRust(BinaryFile file) {
        return MissingParts.isRust(file);
    }

    private static Fault neverPatched(Program program) {
        return new Fault(
                program.path(),
                "was built without -fxray-shared, so the runtime never patches its sleds",
                "compile and link it with that flag");
    }

    private static List<RecordedSources.Compilation> samples(List<RecordedSources.Compilation> all) {
        List<RecordedSources.Compilation> samples = new ArrayList<>();
        for (int i = 0; i < all.size(); i += all.size() / MAX_SAMPLES + 1) {
            samples.add(all.get(i));
        }
        return samples;
    }

    private static boolean anyIsHere(List<RecordedSources.Compilation> samples, LoadedBinary binary) {
        SourcePaths paths = binary.paths();
        if (paths.hasAny(samples.stream().map(RecordedSources.Compilation::file).toList())) {
            return true;
        }
        // Before DWARF 5, a unit's line table may spell its file otherwise than the unit does.
        return samples.stream()
                .limit(1)
                .flatMap(sample ->
                        binary.program().debug().filesNamed(sample.file().name()).stream())
                .anyMatch(file -> paths.localFile(file) != null);
    }

    private static Fault builtElsewhere(
            LoadedBinary binary, String which, List<RecordedSources.Compilation> samples, Path root) {
        return SourceMapAdvice.forMissing(binary.program().path(), which, samples, binary.paths(), root);
    }
}
