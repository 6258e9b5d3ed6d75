package dev.sledlens.workspace;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Progress;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What is to be loaded, and whether it has changed. All of it belongs to the one loading thread. */
final class Reloader {
    private static final long MIN_PLAN_NANOS = 900_000_000;
    private static final long MAX_PLAN_NANOS = 5_000_000_000L;
    /** The pause between two searches for binaries is this many times what a search takes. */
    private static final int PLAN_SPACING = 250;

    private final Map<Path, WorkspaceFolder> folders = new LinkedHashMap<>();
    private final Set<Path> picked = new LinkedHashSet<>();
    private final TraceChoice traceChoice = new TraceChoice();
    private final BaselineChoice baselineChoice = new BaselineChoice();
    private final WriterChoice writerChoice = new WriterChoice();
    private final FileWatch binaryWatch = new FileWatch();
    private final LogWatch traceWatch = new LogWatch();
    private final BinaryDemand demand = new BinaryDemand();
    private final Map<Build, List<Problem>> diagnoses = new HashMap<>();
    private List<LoadPlan> plans = List.of();
    private @Nullable Path lastPicked;
    private List<Path> pickedInUse = List.of();
    private @Nullable Path lastPickedInUse;
    private long nextPlan;
    private boolean copiesAreDue;
    private Snapshot snapshot = Snapshot.EMPTY;
    private boolean traceIsDue = true;
    private @Nullable LoadedTrace givenTrace;
    private @Nullable Problem traceProblem;

    /** For each folder, the layers of the client's settings. */
    void configure(Map<Path, List<Map<String, Object>>> settings) {
        folders.keySet().retainAll(settings.keySet());
        settings.forEach((root, layers) ->
                folders.computeIfAbsent(root, WorkspaceFolder::new).setClientSettings(layers));
        traceIsDue = true;
    }

    /** Null goes back to the newest builds. */
    void pick(@Nullable Path binary) {
        if (binary == null) {
            picked.clear();
        } else {
            // Refuses a missing file now, or it would be an error in every status from here on.
            FileStamp.of(binary);
            picked.removeIf(other -> other.endsWith(String.valueOf(binary.getFileName())));
            picked.add(binary);
        }
        lastPicked = binary;
        writerChoice.forget();
    }

    /** Goes back to the choices of the snapshot in use. */
    void undoPicks() {
        picked.clear();
        picked.addAll(pickedInUse);
        lastPicked = lastPickedInUse;
    }

    /** Throws, and changes nothing, if the log cannot be read. Null clears the trace. */
    void chooseTrace(@Nullable Path log, Progress progress) {
        givenTrace = log == null ? null : upToDate(snapshot.trace(), log, progress);
        traceChoice.choose(log, plans);
        traceIsDue = true;
    }

    /** Null pins the trace that is shown. Throws, and changes nothing, if it cannot be a baseline. */
    void pinBaseline(@Nullable Path file, Progress progress) {
        baselineChoice.pin(file, snapshot, plans, progress);
    }

    void clearBaseline() {
        baselineChoice.clear(plans);
    }

    /** Whether something has changed and then settled. */
    boolean poll() {
        if (copiesAreDue) {
            copiesAreDue = false;
            copyFilesAside();
        }
        try {
            if (System.nanoTime() - nextPlan >= 0) {
                plan(Progress.NONE);
            }
        } catch (FileChangedException beingWritten) {
            // The next poll sees the file whole.
            return false;
        }
        traceIsDue |= traceWatch.isDue(traceFiles());
        return binaryWatch.hasSettledChange(watchedFiles()) || traceIsDue || chooseBinaries(false);
    }

    /** Keeps the builds readable while the next link overwrites them. Done earlier, it would delay their lenses. */
    private void copyFilesAside() {
        long maxCopy = new PlannedBinaries(plans).maxCopy();
        for (LoadedBinary binary : snapshot.binaries()) {
            try {
                binary.program().copyFilesAside(maxCopy);
            } catch (FileChangedException overwritten) {
                // The next reload reads the new file.
            }
        }
    }

    BinaryDemand demand() {
        return demand;
    }

    /** Whether a waiting request needs binaries that the next reload would open. */
    boolean wantsOtherBinaries() {
        return chooseBinaries(true);
    }

    private boolean chooseBinaries(boolean urgent) {
        LoadedTrace shown = givenTrace != null ? givenTrace : snapshot.trace();
        return demand.advance(picked, traceChoice.wanted(plans), shown != null && shown.hasLibraries(), urgent);
    }

    /** {@code publish} is called before the old builds are released, so that no request finds a closed one. */
    void reload(boolean rereadAll, Progress progress, Consumer<Snapshot> publish) {
        folders.values().forEach(WorkspaceFolder::readSettings);
        if (rereadAll) {
            folders.values().forEach(WorkspaceFolder::searchEverywhere);
            picked.removeIf(
                    binary -> !Files.exists(binary) && snapshot.binaries().size() > 1);
        }
        plan(progress);
        binaryWatch.loading(watchedFiles());
        demand.follow(plans, rereadAll);
        chooseBinaries(true);
        SnapshotLoader loader = new SnapshotLoader(plans, snapshot, diagnoses, rereadAll, progress);
        try {
            Snapshot next = loader.load(demand::isChosen).withSelected(lastPicked);
            loader.linkToPrevious();
            snapshot = baselineChoice.addTo(withTrace(next, rereadAll, progress), plans, progress);
        } catch (RuntimeException | Error failure) {
            loader.abandon();
            throw failure;
        } finally {
            traceIsDue = false;
            binaryWatch.loaded(watchedFiles(), filesInUse());
        }
        publish.accept(snapshot);
        pickedInUse = List.copyOf(picked);
        lastPickedInUse = lastPicked;
        loader.releaseReplaced();
        copiesAreDue = true;
        if (writerChoice.consider(snapshot, picked)) {
            reload(false, progress, publish);
        }
    }

    boolean isBehindDisk() {
        return binaryWatch.hasChange();
    }

    boolean hasFoldersLeft() {
        return folders.values().stream().anyMatch(WorkspaceFolder::hasFoldersLeft);
    }

    private Snapshot withTrace(Snapshot next, boolean rereadAll, Progress progress) {
        LoadedTrace shown = givenTrace != null ? givenTrace : snapshot.trace();
        givenTrace = null;
        Path wanted = traceChoice.wanted(plans);
        if (traceIsDue || rereadAll) {
            traceWatch.readingStarts(traceFiles());
            traceProblem = null;
            try {
                shown = wanted == null ? null : upToDate(shown, wanted, progress);
            } catch (BadInputException | FileChangedException failure) {
                traceProblem =
                        Problem.failure(BadInputException.faultOf(failure).orCure("record again, or load another log"));
            } catch (CancellationException cancelled) {
                traceProblem = Problem.note(new Fault(wanted, "loading was cancelled", ""));
            } finally {
                traceWatch.readingEnded();
            }
            // The numbers of the run before would pass for those of the log that could not be read.
            if (traceProblem != null && wanted != null && Files.exists(wanted)) {
                shown = null;
            }
        }
        Snapshot traced = shown == null ? next : next.withTrace(shown.carriedTo(next.binaries(), next::otherBuilds));
        return traceProblem == null ? traced : traced.withProblem(traceProblem);
    }

    /** Reuses the loaded log if its file is unchanged, so that it stays bound to the build that wrote it. */
    private static LoadedTrace upToDate(@Nullable LoadedTrace shown, Path log, Progress progress) {
        if (shown == null) {
            return LoadedTrace.read(log, progress);
        }
        return shown.isCurrent(log) ? shown : shown.readNext(log, progress);
    }

    private void plan(Progress progress) {
        long start = System.nanoTime();
        List<LoadPlan> fresh = new ArrayList<>();
        for (WorkspaceFolder folder : folders.values()) {
            fresh.add(folder.plan(pickedFor(folder, fresh.isEmpty()), progress));
        }
        plans = fresh;
        long end = System.nanoTime();
        // The first scans of a tree are dear and the later ones cheap, so only those of an idle server set the pace.
        boolean paced = progress == Progress.NONE && !hasFoldersLeft();
        nextPlan = end + Math.max(MIN_PLAN_NANOS, paced ? Math.min((end - start) * PLAN_SPACING, MAX_PLAN_NANOS) : 0);
    }

    /** A binary outside every folder goes with the first. */
    private Set<Path> pickedFor(WorkspaceFolder folder, boolean first) {
        Set<Path> own = new LinkedHashSet<>(picked);
        writerChoice.preferred().ifPresent(own::add);
        own.removeIf(path -> !path.startsWith(folder.root)
                && (!first || folders.keySet().stream().anyMatch(path::startsWith)));
        return own;
    }

    private Map<Path, @Nullable FileStamp> filesInUse() {
        Map<Path, @Nullable FileStamp> stamps = new HashMap<>();
        PlannedBinaries planned = new PlannedBinaries(plans);
        for (LoadedBinary binary : snapshot.binaries()) {
            // Leaving out one that is no longer wanted changes the watched files, which causes the reload that drops
            // it.
            if (planned.contains(binary.program().path())) {
                stamps.putAll(binary.build().stamps());
            }
        }
        return stamps;
    }

    private Set<Path> watchedFiles() {
        Set<Path> files = new HashSet<>(filesInUse().keySet());
        folders.values().forEach(folder -> files.add(folder.settingsFile()));
        files.addAll(baselineChoice.files());
        for (LoadPlan plan : plans) {
            files.addAll(plan.otherBuilds());
            if (plan.fruitless() != null) {
                files.addAll(plan.fruitless().found().plainBinaries());
            }
            for (LoadPlan.Wanted wanted : plan.binaries()) {
                files.add(wanted.files().binary());
                if (wanted.files().map() != null) {
                    files.add(wanted.files().map());
                }
            }
        }
        return files;
    }

    private List<Path> traceFiles() {
        Path wanted = traceChoice.wanted(plans);
        return wanted == null ? List.of() : LoadedTrace.filesOf(wanted);
    }
}
