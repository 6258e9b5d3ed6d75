package dev.sledlens.builds;

import dev.sledlens.functions.FunctionNames;
import dev.sledlens.program.DebugCoverage;
import dev.sledlens.program.Program;
import dev.sledlens.sourcemap.RecordedSources;
import dev.sledlens.sourcemap.SourceMapAdvice;
import dev.sledlens.sourcemap.SourcePaths;
import dev.sledlens.view.Problem;
import dev.sledlens.xray.SledSection;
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
                    described ? builtElsewhere(binary, "its sources", samples, root) : noDebugInformation(program)));
        }
        problems.addAll(ofRuntime(program));
        return problems;
    }

    /** Why a listing, which needs no local sources, may lack lines or describe a binary that traces nothing. */
    public static List<Problem> ofListing(Program program) {
        List<Problem> problems = new ArrayList<>();
        if (!new DebugCoverage(program).coversAnything()) {
            problems.add(Problem.warning(noDebugInformation(program)));
        }
        problems.addAll(ofRuntime(program));
        return problems;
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
            problems.add(Problem.note(program.path() + ": no debug information for " + written.length
                    + " of its functions, such as "
                    + names.of(written[0]).orUnnamed()
                    + "; compile every file with -g"));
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

    public static String noSledTable(Program program) {
        Path map = program.source().map();
        if (map != null) {
            return map + ": the map has no sleds";
        }
        return SledSection.isStripped(program.binary())
                ? program.path() + ": is a debug file, whose sled table has no contents; use the binary itself,"
                        + " or give it the output of llvm-xray extract as its map"
                : program.path() + ": no sled table (xray_instr_map); build with -fxray-instrument";
    }

    private static String neverPatched(Program program) {
        return program.path() + ": was built without -fxray-shared, so the runtime never patches its sleds";
    }

    private static String noDebugInformation(Program program) {
        return program.path() + ": no debug information, so there are no lines to put lenses on"
                + (program.lacksDebugFile()
                        ? ""
                        : "; build with -g, or add the folder of its debug file to debugDirectories");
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
        for (RecordedSources.Compilation sample : samples) {
            if (paths.localFile(sample.file()) != null) {
                return true;
            }
        }
        // Before DWARF 5, a unit's line table may spell its file otherwise than the unit does.
        return samples.stream()
                .limit(1)
                .flatMap(sample ->
                        binary.program().debug().filesNamed(sample.file().name()).stream())
                .anyMatch(file -> paths.localFile(file) != null);
    }

    private static String builtElsewhere(
            LoadedBinary binary, String which, List<RecordedSources.Compilation> samples, Path root) {
        return binary.program().path() + ": " + which + SourceMapAdvice.forMissing(samples, binary.paths(), root);
    }
}
