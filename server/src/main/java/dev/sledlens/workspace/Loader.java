package dev.sledlens.workspace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.program.Program;
import dev.sledlens.settings.SettingsProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the next snapshot's binaries. One that cannot be loaded keeps its last good build. Used once. */
final class Loader {
    static final int MAX_BINARIES = 64;

    private final Snapshot previous;
    private final boolean rereadAll;
    private final Progress progress;
    private final List<LoadedBinary> binaries = new ArrayList<>();
    private final List<Build> opened = new ArrayList<>();
    private final List<Problem> problems = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();

    Loader(Snapshot previous, boolean rereadAll, Progress progress) {
        this.previous = previous;
        this.rereadAll = rereadAll;
        this.progress = progress;
    }

    /** The result has no trace yet. If this throws, as on a cancellation, the previous snapshot is untouched. */
    Snapshot load(List<Survey> surveys) {
        List<Path> otherBuilds = new ArrayList<>();
        Map<Path, List<SettingsProblem>> settingsProblems = new LinkedHashMap<>();
        List<Path> all = new ArrayList<>();
        surveys.forEach(survey ->
                survey.binaries().forEach(wanted -> all.add(wanted.files().binary())));
        try {
            for (Survey survey : surveys) {
                settingsProblems.put(survey.root(), survey.settingsProblems());
                survey.settingsProblems().forEach(problem -> problems.add(Problem.warning(problem.describe())));
                problems.addAll(survey.problems());
                otherBuilds.addAll(survey.otherBuilds());
                for (Survey.Wanted wanted : survey.binaries()) {
                    add(survey, wanted, all);
                }
                if (survey.fruitless() != null) {
                    problems.add(survey.fruitless().reason());
                }
            }
        } catch (RuntimeException | Error failure) {
            opened.forEach(Build::close);
            throw failure;
        }
        if (seen.size() > MAX_BINARIES) {
            problems.add(Problem.warning("Only " + MAX_BINARIES + " of " + seen.size()
                    + " binaries are loaded; name those that matter under binaries in .sledlens.yaml"));
        }
        return new Snapshot(binaries, otherBuilds, problems, settingsProblems, null);
    }

    /** Once the snapshot is sure to be used: hands each replaced build to its successor, and returns those left over. */
    List<Build> retire() {
        List<Build> left = new ArrayList<>();
        for (LoadedBinary old : previous.binaries()) {
            Build successor = null;
            for (LoadedBinary binary : binaries) {
                successor = binary.program().path().equals(old.program().path()) ? binary.build() : successor;
            }
            if (successor == null) {
                left.add(old.build());
            } else if (successor != old.build()) {
                if (!successor.program().stamp().equals(old.program().stamp())) {
                    old.build().forgetPrevious();
                }
                successor.follow(old.build());
            }
        }
        return left;
    }

    private void add(Survey survey, Survey.Wanted wanted, List<Path> all) {
        Path path = wanted.files().binary();
        if (!seen.add(LocalFiles.real(path)) || seen.size() > MAX_BINARIES) {
            return;
        }
        LoadedBinary old = previous.binaryAt(path);
        Build build = build(wanted, old == null ? null : old.build());
        if (build == null) {
            return;
        }
        LoadedBinary binary =
                LoadedBinary.of(build, name(path, all), survey.root(), survey.settings(), wanted.objectId());
        binaries.add(binary);
        try {
            problems.addAll(Review.of(binary, survey.root()));
        } catch (FileChangedException | BadInputException rewritten) {
            // The next reload reviews the new file.
        }
    }

    private @Nullable Build build(Survey.Wanted wanted, @Nullable Build old) {
        if (old != null && !rereadAll && old.isCurrent(wanted.files())) {
            return old;
        }
        String failure;
        try {
            if (old != null) {
                Watch.awaitRest(wanted.files().binary());
            }
            Program program = Program.load(wanted.files(), true, progress);
            if (program.table().functionCount() == 0 && program.probes().isEmpty()) {
                // A sound build without sleds is news, and no accident that the old lenses should hide.
                problems.add(Problem.warning(Review.noSledTable(program)));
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
