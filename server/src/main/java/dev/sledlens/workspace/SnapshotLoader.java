package dev.sledlens.workspace;

import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.bytes.RealPath;
import dev.sledlens.program.Program;
import dev.sledlens.settings.SettingsProblem;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.view.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the next snapshot's binaries. One that cannot be loaded keeps its last good build. Used once. */
final class SnapshotLoader {
    static final int MAX_BINARIES = 64;

    private final Snapshot previous;
    private final boolean rereadAll;
    private final Progress progress;
    private final List<LoadedBinary> binaries = new ArrayList<>();
    private final List<Build> opened = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();

    SnapshotLoader(Snapshot previous, boolean rereadAll, Progress progress) {
        this.previous = previous;
        this.rereadAll = rereadAll;
        this.progress = progress;
    }

    /** The result has no trace yet. If this throws, as on a cancellation, call {@link #abandon}. */
    Snapshot load(List<LoadPlan> plans) {
        List<Path> otherBuilds = new ArrayList<>();
        Map<Path, List<SettingsProblem>> settingsProblems = new LinkedHashMap<>();
        List<Path> all = new ArrayList<>();
        plans.forEach(
                plan -> plan.binaries().forEach(wanted -> all.add(wanted.files().binary())));
        for (LoadPlan plan : plans) {
            settingsProblems.put(plan.root(), plan.settingsProblems());
            plan.settingsProblems().forEach(problem -> problems.add(Problem.warning(problem.describe())));
            problems.addAll(plan.problems());
            otherBuilds.addAll(plan.otherBuilds());
            for (LoadPlan.Wanted wanted : plan.binaries()) {
                add(plan, wanted, all);
            }
            if (plan.fruitless() != null) {
                problems.add(plan.fruitless().reason());
            }
        }

        if (seen.size() > MAX_BINARIES) {
            problems.add(Problem.warning("Only " + MAX_BINARIES + " of " + seen.size()
                    + " binaries are loaded; name those that matter under binaries in .sledlens.yaml"));
        }
        return new Snapshot(binaries, otherBuilds, problems, settingsProblems, null, null);
    }

    /** Tells each new build which one it replaces, so that the two can be compared. */
    void linkToPrevious() {
        for (LoadedBinary binary : binaries) {
            LoadedBinary old = previous.binaryAt(binary.program().path());
            if (old != null && old.build() != binary.build()) {
                binary.build().follow(old.build());
            }
        }
    }

    /** Once the new snapshot is in use: lets go of the builds that only the previous one had. */
    void releaseReplaced() {
        Set<Build> kept = new HashSet<>();
        for (LoadedBinary binary : binaries) {
            kept.add(binary.build());
        }
        for (LoadedBinary old : previous.binaries()) {
            if (!kept.contains(old.build())) {
                old.build().release();
            }
        }
    }

    /** If the new snapshot will not be used after all. */
    void abandon() {
        opened.forEach(Build::release);
    }

    private void add(LoadPlan plan, LoadPlan.Wanted wanted, List<Path> all) {
        Path path = wanted.files().binary();
        if (!seen.add(RealPath.of(path)) || seen.size() > MAX_BINARIES) {
            return;
        }
        LoadedBinary old = previous.binaryAt(path);
        Build build = build(wanted, old == null ? null : old.build());
        if (build == null) {
            return;
        }
        LoadedBinary binary = LoadedBinary.of(build, name(path, all), plan.root(), plan.settings(), wanted.objectId());
        binaries.add(binary);
        try {
            problems.addAll(BinaryDiagnostics.of(binary, plan.root()));
        } catch (FileChangedException | BadInputException rewritten) {
            // The next reload diagnoses the new file.
        }
    }

    private @Nullable Build build(LoadPlan.Wanted wanted, @Nullable Build old) {
        if (old != null && !rereadAll && old.isCurrent(wanted.files())) {
            return old;
        }
        String failure;
        try {
            if (old != null) {
                FileWatch.awaitRest(wanted.files().binary());
            }
            Program program = Program.load(wanted.files(), true, progress);
            if (!program.hasSites()) {
                // A sound build without sleds is news, and no accident that the old lenses should hide.
                problems.add(Problem.warning(BinaryDiagnostics.noSledTable(program)));
                program.problems().forEach(problem -> problems.add(Problem.warning(problem)));
                program.close();
                return null;
            }
            Build build = new Build(program);
            opened.add(build);
            return build;
        } catch (BadInputException unusable) {
            failure = unusable.getMessage();
        } catch (FileChangedException rewritten) {
            failure = rewritten.getMessage();
        } catch (OutOfMemoryError tooLarge) {
            failure = wanted.files().binary() + ": does not fit in memory; raise Java's -Xmx";
        }
        problems.add(Problem.failure(old == null ? failure : failure + "; the last good build stays in use"));
        return old;
    }

    /** The shortest end of its path that no other binary has. */
    private static String name(Path path, List<Path> all) {
        for (int from = path.getNameCount() - 1; from > 0; from--) {
            Path end = path.subpath(from, path.getNameCount());
            boolean unique = true;
            for (Path other : all) {
                unique &= other.equals(path) || !other.endsWith(end);
            }
            if (unique) {
                return end.toString();
            }
        }
        return path.toString();
    }
}
