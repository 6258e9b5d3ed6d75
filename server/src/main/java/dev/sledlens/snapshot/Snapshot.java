package dev.sledlens.snapshot;

import dev.sledlens.attribution.BinaryTrace;
import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.comparison.Baseline;
import dev.sledlens.comparison.Comparison;
import dev.sledlens.functions.FunctionPattern;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.program.Program;
import dev.sledlens.settings.SettingsProblem;
import dev.sledlens.text.Fault;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.Cost;
import dev.sledlens.view.Problem;
import dev.sledlens.view.StatusView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is loaded. A request reads one snapshot from start to end; a reload builds the next aside.
 *
 * @param otherBuilds binaries that were found, and passed over for another build of the same name
 * @param unopened those of very many binaries that nothing has needed yet
 * @param settingsProblems by workspace folder
 * @param selected the binary that the user chose, which has the files that it shares with others to itself
 */
public record Snapshot(
        List<LoadedBinary> binaries,
        List<Path> otherBuilds,
        List<Path> unopened,
        List<Problem> loadProblems,
        Map<Path, List<SettingsProblem>> settingsProblems,
        @Nullable LoadedTrace trace,
        @Nullable Baseline baseline,
        @Nullable LoadedBinary selected) {
    public static final Snapshot EMPTY = of(List.of());

    public static Snapshot of(List<LoadedBinary> binaries) {
        return new Snapshot(binaries, List.of(), List.of(), List.of(), Map.of(), null, null, null);
    }

    /** Those of loading, and those that reading has met since. */
    public List<Problem> problems() {
        List<Problem> all = new ArrayList<>(loadProblems);
        for (LoadedBinary binary : binaries) {
            binary.program()
                    .problems()
                    .forEach(fault -> all.add(new Problem(binary.problemLevel(), fault.orCure("build it again"))));
            binary.paths().ambiguities().forEach(fault -> all.add(Problem.warning(fault)));
        }
        if (trace != null) {
            for (String text : trace.warnings()) {
                Fault fault = Fault.ofLine(trace.path(), text);
                all.add(trace.profile().isNote(text) ? Problem.note(fault) : Problem.warning(fault));
            }
        }
        return all;
    }

    /** It reads no file. */
    public StatusView status() {
        return new StatusView(
                binaries.stream().map(Snapshot::statusOf).toList(),
                otherBuilds,
                unopened,
                selected == null ? null : statusOf(selected),
                trace == null ? null : new StatusView.TraceStatus(trace.path(), trace.profile(), trace.isOutdated()),
                baseline == null ? null : baseline.path(),
                problems());
    }

    private static StatusView.LoadedStatus statusOf(LoadedBinary binary) {
        Program program = binary.program();
        Path map = program.source().map();
        List<Path> debugFiles = new ArrayList<>(program.stamps().keySet());
        debugFiles.removeIf(file -> file.equals(program.path()) || file.equals(map));
        BuildChanges changes = binary.build().changesIfKnown();
        return new StatusView.LoadedStatus(
                binary.info(),
                program.binary().architecture(),
                program.binary().kind().name().toLowerCase(Locale.ROOT),
                program.table().mechanism(),
                program.table().functionCount(),
                program.table().siteCount(),
                program.probes().size(),
                map,
                debugFiles,
                program.binary().architectures(),
                changes == null ? null : changes.counts());
    }

    public long functionCount() {
        return binaries.stream()
                .mapToLong(binary -> binary.program().table().functionCount())
                .sum();
    }

    public @Nullable BinaryTrace traceOf(LoadedBinary binary) {
        return trace == null ? null : trace.of(binary);
    }

    /** Null without a trace or a baseline. */
    public @Nullable Comparison comparison() {
        return trace == null || baseline == null ? null : baseline.against(trace);
    }

    /** What the trace says of some functions together; null if it is not of their binary. */
    @Nullable
    Cost costOf(LoadedBinary binary, List<CompiledFunction<Instrumentation.Present>> functions) {
        BinaryTrace calls = traceOf(binary);
        // A trace goes by the first table, of which the indices mean nothing in another.
        boolean otherTable = !functions.isEmpty()
                && !functions
                        .get(0)
                        .instrumentation()
                        .mechanism()
                        .equals(binary.program().table().mechanism());
        if (calls == null || otherTable) {
            return null;
        }
        int[] indices = functions.stream()
                .mapToInt(function -> function.instrumentation().index())
                .toArray();
        Comparison comparison = comparison();
        Cost cost = calls.cost(indices).against(comparison == null ? null : comparison.ofNew(calls.ids(indices)));
        boolean mustKeepSleds = cost.tooShortToTime()
                && FunctionPattern.anyMatches(
                        binary.settings().required(),
                        functions.stream()
                                .map(function -> function.identity().linkageName())
                                .toList());
        return mustKeepSleds ? cost.withoutAdvice() : cost;
    }

    public boolean hasRequiredFunctions() {
        return binaries.stream()
                .anyMatch(binary -> !binary.settings().required().isEmpty());
    }

    public @Nullable LoadedBinary binaryAt(Path path) {
        for (LoadedBinary binary : binaries) {
            if (binary.program().path().equals(path)) {
                return binary;
            }
        }
        return null;
    }

    LoadedBinary binary(BinaryInfo info) {
        return Objects.requireNonNull(binaryAt(info.path()));
    }

    /** Keeps all its builds open until {@link #release}. False if one is closed already, since a newer snapshot is in use. */
    public boolean retain() {
        for (int i = 0; i < binaries.size(); i++) {
            if (!binaries.get(i).build().retain()) {
                of(binaries.subList(0, i)).release();
                return false;
            }
        }
        return true;
    }

    public void release() {
        for (LoadedBinary binary : binaries) {
            binary.build().release();
        }
    }

    public Snapshot withProblem(Problem problem) {
        Set<Problem> problems = new LinkedHashSet<>(loadProblems);
        problems.add(problem);
        return new Snapshot(
                binaries, otherBuilds, unopened, List.copyOf(problems), settingsProblems, trace, baseline, selected);
    }

    public Snapshot withTrace(@Nullable LoadedTrace other) {
        return new Snapshot(binaries, otherBuilds, unopened, loadProblems, settingsProblems, other, baseline, selected);
    }

    public Snapshot withBaseline(@Nullable Baseline other) {
        return new Snapshot(binaries, otherBuilds, unopened, loadProblems, settingsProblems, trace, other, selected);
    }

    /** With only one thread's calls in its trace, for which the log is read again. Null is all threads. */
    public Snapshot ofThread(@Nullable Integer thread, Progress progress) {
        return thread == null || trace == null
                ? this
                : withTrace(ThreadChoice.narrow(trace, thread, progress)).withBaseline(null);
    }

    public Snapshot withSelected(@Nullable Path path) {
        return new Snapshot(
                binaries,
                otherBuilds,
                unopened,
                loadProblems,
                settingsProblems,
                trace,
                baseline,
                path == null ? null : binaryAt(path));
    }
}
