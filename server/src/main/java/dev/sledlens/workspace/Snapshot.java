package dev.sledlens.workspace;

import dev.sledlens.settings.SettingsProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is loaded. Requests read one snapshot from start to end; a reload builds the next aside.
 *
 * @param otherBuilds binaries that were found, and passed over for another build of the same name
 * @param settingsProblems by workspace folder
 * @param selected the binary that the user chose, which has the files that it shares with others to itself
 */
public record Snapshot(
        List<LoadedBinary> binaries,
        List<Path> otherBuilds,
        List<Problem> loadProblems,
        Map<Path, List<SettingsProblem>> settingsProblems,
        @Nullable LoadedTrace trace,
        @Nullable LoadedBinary selected) {
    public static final Snapshot EMPTY = new Snapshot(List.of(), List.of(), List.of(), Map.of(), null);

    public Snapshot(
            List<LoadedBinary> binaries,
            List<Path> otherBuilds,
            List<Problem> loadProblems,
            Map<Path, List<SettingsProblem>> settingsProblems,
            @Nullable LoadedTrace trace) {
        this(binaries, otherBuilds, loadProblems, settingsProblems, trace, null);
    }

    /** Those of loading, and those that reading has met since. */
    public List<Problem> problems() {
        List<Problem> all = new ArrayList<>(loadProblems);
        for (LoadedBinary binary : binaries) {
            binary.program().problems().forEach(text -> all.add(new Problem(binary.problemLevel(), text)));
            binary.paths().doubts().forEach(text -> all.add(Problem.warning(text)));
        }
        if (trace != null) {
            trace.warnings().forEach(text -> all.add(Problem.warning(text)));
        }
        return all;
    }

    public @Nullable BinaryTrace traceOf(LoadedBinary binary) {
        return trace == null ? null : trace.of(binary);
    }

    @Nullable
    LoadedBinary binaryAt(Path path) {
        for (LoadedBinary binary : binaries) {
            if (binary.program().path().equals(path)) {
                return binary;
            }
        }
        return null;
    }

    Snapshot withProblem(Problem problem) {
        Set<Problem> problems = new LinkedHashSet<>(loadProblems);
        problems.add(problem);
        return new Snapshot(binaries, otherBuilds, List.copyOf(problems), settingsProblems, trace, selected);
    }

    Snapshot withTrace(@Nullable LoadedTrace other) {
        return new Snapshot(binaries, otherBuilds, loadProblems, settingsProblems, other, selected);
    }

    Snapshot withSelected(@Nullable Path path) {
        return new Snapshot(
                binaries, otherBuilds, loadProblems, settingsProblems, trace, path == null ? null : binaryAt(path));
    }
}
