package dev.sledlens.workspace;

import dev.sledlens.model.SourceFile;
import dev.sledlens.program.Coverage;
import dev.sledlens.program.PathParts;
import dev.sledlens.program.Program;
import dev.sledlens.program.Sources;
import dev.sledlens.xray.SledSection;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Says why a binary that did load may still show nothing, or trace nothing. */
public final class Review {
    private static final int MAX_SAMPLES = 64;

    private Review() {}

    static List<Problem> of(LoadedBinary binary, Path root) {
        Program program = binary.program();

        List<Problem> problems = new ArrayList<>();
        List<Sources.Compilation> samples = samples(program.sources().compilations());
        if (!anyIsHere(samples, binary)) {
            boolean described = !samples.isEmpty() && program.sources().coverInstrumentation();
            problems.add(new Problem(
                    binary.problemLevel(),
                    described ? builtElsewhere(binary, "its sources", samples, root) : noDebugInformation(program)));
        }
        problems.addAll(ofRuntime(program));
        return problems;
    }

    /** Why a binary whose lenses are right may still trace nothing. */
    public static List<Problem> ofRuntime(Program program) {
        return program.isNeverPatched() ? List.of(Problem.warning(neverPatched(program))) : List.of();
    }

    /** Why a part of a binary has no lenses. It looks at every function and unit, which a load has no time for. */
    static List<Problem> ofParts(LoadedBinary binary, Path root) {
        Program program = binary.program();
        Coverage coverage = new Coverage(program);
        List<Problem> problems = new ArrayList<>();
        int[] outside = coverage.functionsOutside();
        boolean partly = outside.length < program.table().functionCount() && !program.lacksDebugFile();
        int[] written = Arrays.stream(outside)
                .filter(function -> partly && !isAllocatorShim(program, function))
                .toArray();
        if (written.length > 0) {
            problems.add(Problem.note(program.path() + ": no debug information for " + written.length
                    + " of its functions, such as "
                    + program.names().of(written[0]).orUnnamed()
                    + "; compile every file with -g"));
        }
        List<Sources.Compilation> all = coverage.compilations();
        List<Sources.Compilation> absent = new ArrayList<>(all);
        absent.removeIf(unit -> anyIsHere(List.of(unit), binary));
        if (!absent.isEmpty() && absent.size() < all.size()) {
            problems.add(
                    Problem.note(builtElsewhere(binary, absent.size() + " of its sources", samples(absent), root)));
        }
        return problems;
    }

    /** rustc adds a few to each program, and no flag gives them debug information. */
    private static boolean isAllocatorShim(Program program, int function) {
        String symbol = program.names().of(function).symbol();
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

    public static String neverPatched(Program program) {
        return program.path() + ": was built without -fxray-shared, so the runtime never patches its sleds";
    }

    public static String noDebugInformation(Program program) {
        return program.path() + ": no debug information, so there are no lines to put lenses on"
                + (program.lacksDebugFile()
                        ? ""
                        : "; build with -g, or add the folder of its debug file to debugDirectories");
    }

    private static List<Sources.Compilation> samples(List<Sources.Compilation> all) {
        List<Sources.Compilation> samples = new ArrayList<>();
        for (int i = 0; i < all.size(); i += all.size() / MAX_SAMPLES + 1) {
            samples.add(all.get(i));
        }
        return samples;
    }

    private static boolean anyIsHere(List<Sources.Compilation> samples, LoadedBinary binary) {
        SourcePaths paths = binary.paths();
        for (Sources.Compilation sample : samples) {
            if (paths.localFile(sample.file()) != null) {
                return true;
            }
        }
        // Before DWARF 5, a unit's line table may spell its file otherwise than the unit does.
        return samples.stream()
                .limit(1)
                .flatMap(sample ->
                        binary.program().sources().filesNamed(sample.file().name()).stream())
                .anyMatch(file -> paths.localFile(file) != null);
    }

    /** Suggests the entry that would lead to a file of the same name, or else the compiler's folder for the root. */
    private static String builtElsewhere(
            LoadedBinary binary, String which, List<Sources.Compilation> samples, Path root) {
        SourceFile example = samples.get(0).file();
        String from = PathParts.normalize(samples.get(0).folder());
        String to = ".";
        int longest = 0;
        for (Sources.Compilation sample : samples) {
            RecordedPath recorded = new RecordedPath(sample.file());
            for (Path namesake : binary.paths().namesakes(sample.file())) {
                List<String> local = LocalFiles.parts(LocalFiles.real(root).relativize(namesake));
                int shared = recorded.commonEnd(local);
                if (shared > longest) {
                    longest = shared;
                    example = sample.file();
                    from = PathParts.normalize(example.path() + "/..".repeat(shared));
                    to = String.join("/", local.subList(0, local.size() - shared));
                }
            }
        }
        if (quoted(from).equals(quoted(to))) {
            return binary.program().path() + ": " + which + ", such as " + PathParts.normalize(example.path())
                    + ", are not in " + root
                    + "; open their folder, or add to .sledlens.yaml: sourceMap: {.: THEIR_FOLDER}";
        }
        return binary.program().path() + ": " + which + " were built under another path, such as "
                + PathParts.normalize(example.path()) + "; if they are here, add to .sledlens.yaml: "
                + sourceMapEntry(from, to);
    }

    static String sourceMapEntry(String from, String to) {
        return "sourceMap: {" + quoted(from) + ": " + quoted(to) + "}";
    }

    private static String quoted(String folder) {
        boolean plain = folder.chars().allMatch(c -> Character.isLetterOrDigit(c) || "/._-".indexOf(c) >= 0);
        return folder.isEmpty() ? "." : plain ? folder : "'" + folder.replace("'", "''") + "'";
    }
}
