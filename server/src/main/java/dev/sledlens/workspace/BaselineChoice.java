package dev.sledlens.workspace;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Progress;
import dev.sledlens.comparison.Baseline;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Which baseline is in use: that of the settings, until the user pins or clears one; then until the setting changes. */
final class BaselineChoice {
    private @Nullable Path setting;
    private @Nullable List<@Nullable FileStamp> stampsWhenRead;
    private boolean overridden;
    private @Nullable Baseline baseline;
    private @Nullable Problem problem;

    /** Null pins the trace that is shown. Throws, and changes nothing, if there is none or it cannot be used. */
    void pin(@Nullable Path file, Snapshot shown, List<LoadPlan> plans, Progress progress) {
        LoadedTrace trace = file == null ? shown.trace() : read(file, shown, progress);
        if (trace == null) {
            throw new BadInputException("No trace is loaded, so there is none to pin; record or load one first");
        }
        override(baselineOf(trace), plans);
    }

    void clear(List<LoadPlan> plans) {
        override(null, plans);
    }

    private void override(@Nullable Baseline chosen, List<LoadPlan> plans) {
        setting = settingOf(plans);
        overridden = true;
        baseline = chosen;
        problem = null;
    }

    /** Those whose change calls for a reload. */
    List<Path> files() {
        return setting == null || overridden ? List.of() : LoadedTrace.filesOf(setting);
    }

    Snapshot addTo(Snapshot next, List<LoadPlan> plans, Progress progress) {
        Path wanted = settingOf(plans);
        if (!Objects.equals(wanted, setting)) {
            setting = wanted;
            overridden = false;
            stampsWhenRead = null;
        }
        List<@Nullable FileStamp> stamps =
                files().stream().<@Nullable FileStamp>map(FileStamp::find).toList();
        // A log without a manifest may have failed only because its binary was not built yet.
        if (!overridden && (!stamps.equals(stampsWhenRead) || problem != null)) {
            stampsWhenRead = stamps;
            load(wanted, next, progress);
        }
        return problem == null ? next.withBaseline(baseline) : next.withProblem(problem);
    }

    private void load(@Nullable Path file, Snapshot next, Progress progress) {
        baseline = null;
        problem = null;
        try {
            baseline = file == null ? null : baselineOf(read(file, next, progress));
        } catch (BadInputException | FileChangedException unusable) {
            problem = Problem.warning(BadInputException.faultOf(unusable)
                    .and("there is no baseline")
                    .and("pin a run to get one"));
        } catch (CancellationException cancelled) {
            problem = Problem.note(new Fault(file, "loading was cancelled", ""));
        }
    }

    private static LoadedTrace read(Path file, Snapshot snapshot, Progress progress) {
        LoadedTrace trace = LoadedTrace.read(file, progress);
        return trace.namesItself() ? trace : trace.carriedTo(snapshot.binaries(), snapshot::otherBuilds);
    }

    private static Baseline baselineOf(LoadedTrace trace) {
        trace.requireNames();
        return new Baseline(trace.named());
    }

    private static @Nullable Path settingOf(List<LoadPlan> plans) {
        return plans.stream()
                .map(plan -> plan.settings().baseline())
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
