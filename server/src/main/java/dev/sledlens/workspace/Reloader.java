package dev.sledlens.workspace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Progress;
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
    private static final long MIN_SURVEY_NANOS = 900_000_000;
    private static final long MAX_SURVEY_NANOS = 5_000_000_000L;
    /** Surveys are spaced so that they take a share of one core of at most one in this many. */
    private static final int SURVEY_SPACING = 250;

    private final Map<Path, Folder> folders = new LinkedHashMap<>();
    private final Set<Path> picked = new LinkedHashSet<>();
    private final TraceChoice traceChoice = new TraceChoice();
    private final Watch binaryWatch = new Watch();
    private final Watch traceWatch = new Watch();
    private List<Survey> surveys = List.of();
    private @Nullable Path lastPicked;
    private long nextSurvey;
    private Snapshot snapshot = Snapshot.EMPTY;
    private boolean traceIsDue = true;
    private @Nullable LoadedTrace givenTrace;
    private @Nullable Problem traceProblem;

    /** For each folder, the layers of the client's settings. */
    void configure(Map<Path, List<Map<String, Object>>> settings) {
        folders.keySet().retainAll(settings.keySet());
        settings.forEach(
                (root, layers) -> folders.computeIfAbsent(root, Folder::new).setClientSettings(layers));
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
    }

    /** Throws, and changes nothing, if the log cannot be read. Null clears the trace. */
    void chooseTrace(@Nullable Path log, Progress progress) {
        givenTrace = log == null ? null : upToDate(snapshot.trace(), log, progress);
        traceChoice.choose(log, surveys);
        traceIsDue = true;
    }

    /** Whether something has changed and then settled. */
    boolean poll() {
        if (System.nanoTime() - nextSurvey >= 0) {
            survey(Progress.NONE);
        }
        traceIsDue |= traceWatch.hasSettledChange(traceFiles());
        return binaryWatch.hasSettledChange(watchedFiles()) || traceIsDue;
    }

    /** {@code publish} is called before the old builds are closed, so that no new request can get one of those. */
    void reload(boolean rereadAll, Progress progress, Consumer<Snapshot> publish) {
        folders.values().forEach(Folder::readSettings);
        if (rereadAll) {
            folders.values().forEach(Folder::searchEverywhere);
        }
        survey(progress);
        binaryWatch.loading(watchedFiles());
        try {
            Loader loader = new Loader(snapshot, rereadAll, progress);
            Snapshot next = loader.load(surveys).withSelected(lastPicked);
            List<Build> retired = loader.retire();
            snapshot = withTrace(next, rereadAll, progress);
            publish.accept(snapshot);
            retired.forEach(Build::close);
        } finally {
            traceIsDue = false;
            binaryWatch.loaded(watchedFiles(), filesInUse());
        }
    }

    boolean isBehindDisk() {
        return binaryWatch.hasChange();
    }

    boolean hasFoldersLeft() {
        return folders.values().stream().anyMatch(Folder::hasFoldersLeft);
    }

    private Snapshot withTrace(Snapshot next, boolean rereadAll, Progress progress) {
        LoadedTrace shown = givenTrace != null ? givenTrace : snapshot.trace();
        givenTrace = null;
        Path wanted = traceChoice.wanted(surveys);
        if (traceIsDue || rereadAll) {
            traceWatch.loading(traceFiles());
            traceProblem = null;
            try {
                shown = wanted == null ? null : upToDate(shown, wanted, progress);
            } catch (BadInputException | FileChangedException failure) {
                traceProblem = Problem.failure(String.valueOf(failure.getMessage()));
            } catch (CancellationException cancelled) {
                traceProblem = Problem.note(wanted + ": loading was cancelled");
            }
        }
        Snapshot traced = shown == null ? next : next.withTrace(shown.carriedTo(next.binaries()));
        return traceProblem == null ? traced : traced.withProblem(traceProblem);
    }

    /** The log that is shown knows which build wrote it. Another meets the binaries only after they are reloaded. */
    private static LoadedTrace upToDate(@Nullable LoadedTrace shown, Path log, Progress progress) {
        if (shown == null) {
            return LoadedTrace.read(log, progress);
        }
        return shown.isCurrent(log) ? shown : shown.readNext(log, progress);
    }

    private void survey(Progress progress) {
        long start = System.nanoTime();
        List<Survey> fresh = new ArrayList<>();
        for (Folder folder : folders.values()) {
            fresh.add(folder.survey(pickedFor(folder, fresh.isEmpty()), progress));
        }
        surveys = fresh;
        long end = System.nanoTime();
        // The first scans of a tree are dear and the later ones cheap, so only those of an idle server set the pace.
        boolean paced = progress == Progress.NONE && !hasFoldersLeft();
        nextSurvey = end
                + Math.max(MIN_SURVEY_NANOS, paced ? Math.min((end - start) * SURVEY_SPACING, MAX_SURVEY_NANOS) : 0);
    }

    /** A binary outside every folder goes with the first. */
    private Set<Path> pickedFor(Folder folder, boolean first) {
        Set<Path> own = new HashSet<>(picked);
        own.removeIf(path -> !path.startsWith(folder.root)
                && (!first || folders.keySet().stream().anyMatch(path::startsWith)));
        return own;
    }

    private Map<Path, @Nullable FileStamp> filesInUse() {
        Map<Path, @Nullable FileStamp> stamps = new HashMap<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            stamps.putAll(binary.build().stamps());
        }
        return stamps;
    }

    private Set<Path> watchedFiles() {
        Set<Path> files = new HashSet<>(filesInUse().keySet());
        folders.values().forEach(folder -> files.add(folder.settingsFile()));
        for (Survey survey : surveys) {
            files.addAll(survey.otherBuilds());
            if (survey.fruitless() != null) {
                files.addAll(survey.fruitless().found().plainBinaries());
            }
            for (Survey.Wanted wanted : survey.binaries()) {
                files.add(wanted.files().binary());
                if (wanted.files().map() != null) {
                    files.add(wanted.files().map());
                }
            }
        }
        return files;
    }

    private List<Path> traceFiles() {
        Path wanted = traceChoice.wanted(surveys);
        return wanted == null ? List.of() : List.of(wanted);
    }
}
