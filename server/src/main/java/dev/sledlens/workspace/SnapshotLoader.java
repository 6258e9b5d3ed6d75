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
import dev.sledlens.sourcemap.LocalFiles;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Builds the next snapshot's binaries. One that cannot be loaded keeps its last good build. Used once. */
final class SnapshotLoader {
    /** A larger file takes long enough to copy that the copy waits until the server is idle. */
    private static final long MAX_PROMPT_COPY = 16 << 20;

    private final List<LoadPlan> plans;
    private final PlannedBinaries planned;
    private final Snapshot previous;
    private final Map<Build, List<Problem>> diagnoses;
    private final boolean rereadAll;
    private final Progress progress;
    private final List<LoadedBinary> binaries = new ArrayList<>();
    private final List<Build> opened = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final Map<Path, LoadedBinary> before = new HashMap<>();

    /** {@code diagnoses} has those of the previous snapshot's builds, and is brought up to date. */
    SnapshotLoader(
            List<LoadPlan> plans,
            Snapshot previous,
            Map<Build, List<Problem>> diagnoses,
            boolean rereadAll,
            Progress progress) {
        this.plans = plans;
        this.planned = new PlannedBinaries(plans);
        this.previous = previous;
        this.diagnoses = diagnoses;
        this.rereadAll = rereadAll;
        this.progress = progress;
        for (LoadedBinary binary : previous.binaries()) {
            before.put(binary.program().path(), binary);
        }
    }

    /** The result has no trace yet. If this throws, as on a cancellation, call {@link #abandon}. */
    Snapshot load(Predicate<Path> isChosen) {
        List<Path> unopened = new ArrayList<>();
        List<Path> otherBuilds = new ArrayList<>();
        Map<Path, List<SettingsProblem>> settingsProblems = new LinkedHashMap<>();
        for (LoadPlan plan : plans) {
            settingsProblems.put(plan.root(), plan.settingsProblems());
            plan.settingsProblems().forEach(problem -> problems.add(Problem.warning(problem.fault())));
            problems.addAll(plan.problems());
            otherBuilds.addAll(plan.otherBuilds());
            LocalFiles workspaceFiles = new LocalFiles(plan.root());
            for (LoadPlan.Wanted wanted : plan.binaries()) {
                if (isChosen.test(wanted.files().binary())) {
                    add(plan, wanted, workspaceFiles);
                } else {
                    unopened.add(wanted.files().binary());
                }
            }
            if (plan.fruitless() != null) {
                problems.add(plan.fruitless().reason());
            }
        }

        return new Snapshot(binaries, otherBuilds, unopened, problems, settingsProblems, null, null, null);
    }

    /** Tells each new build which one it replaces, so that the two can be compared. */
    void linkToPrevious() {
        for (LoadedBinary binary : binaries) {
            LoadedBinary old = before.get(binary.program().path());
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
        diagnoses.keySet().retainAll(kept);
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

    private void add(LoadPlan plan, LoadPlan.Wanted wanted, LocalFiles workspaceFiles) {
        Path path = wanted.files().binary();
        if (!seen.add(RealPath.of(path))) {
            return;
        }
        // At a re-extract the link is over, so a missing binary no longer keeps its last good build.
        LoadedBinary old = rereadAll && planned.isDeleted(path) ? null : before.get(path);
        Build build = build(wanted, old == null ? null : old.build());
        if (build == null) {
            return;
        }
        // Sources may have come or gone since the last reload, but looking again for each of many binaries is too slow.
        List<Problem> diagnosis = diagnoses.get(build);
        if (planned.areMany()
                && old != null
                && diagnosis != null
                && old.settings().equals(plan.settings())) {
            binaries.add(old);
            problems.addAll(diagnosis);
            return;
        }
        LoadedBinary binary =
                LoadedBinary.of(build, planned.name(path), workspaceFiles, plan.settings(), wanted.objectId());
        binaries.add(binary);
        try {
            diagnosis = BinaryDiagnostics.of(binary, plan.root());
            diagnoses.put(build, diagnosis);
            problems.addAll(diagnosis);
        } catch (FileChangedException | BadInputException rewritten) {
            // The next reload diagnoses the new file.
        }
    }

    private @Nullable Build build(LoadPlan.Wanted wanted, @Nullable Build old) {
        if (old != null && !rereadAll && old.isCurrent(wanted.files())) {
            return old;
        }
        Fault failure;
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
            if (old != null) {
                copyAsideOrClose(program);
            }
            Build build = new Build(program);
            opened.add(build);
            return build;
        } catch (BadInputException unusable) {
            failure = withCure(unusable.fault(), wanted.files().map());
        } catch (FileChangedException rewritten) {
            failure = rewritten.fault();
        } catch (OutOfMemoryError tooLarge) {
            failure = new Fault(wanted.files().binary(), "does not fit in memory", "raise Java's -Xmx");
        }
        problems.add(Problem.failure(old == null ? failure : failure.and("the last good build stays in use")));
        return old;
    }

    private static Fault withCure(Fault fault, @Nullable Path map) {
        if (map != null && fault.place().startsWith(map.toString())) {
            return fault.orCure("extract the map again, or correct its entry under binaries");
        }
        return fault.orCure(
                fault.isMissingFile()
                        ? FruitlessSearch.BUILD_OR_CORRECT
                        : "build it again, or name another file under binaries");
    }

    /** A good build gives way only to one that is as safe from being overwritten. */
    private void copyAsideOrClose(Program program) {
        try {
            program.copyFilesAside(Math.min(planned.maxCopy(), MAX_PROMPT_COPY));
        } catch (FileChangedException overwritten) {
            program.close();
            throw overwritten;
        }
    }
}
