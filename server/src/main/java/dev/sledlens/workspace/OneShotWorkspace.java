package dev.sledlens.workspace;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.bytes.RealPath;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.Documents;
import dev.sledlens.model.PackedId;
import dev.sledlens.program.DebugCoverage;
import dev.sledlens.program.Mechanisms;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import dev.sledlens.settings.Settings;
import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.settings.SettingsProblem;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.snapshot.AnnotatedFiles;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.snapshot.SnapshotReader;
import dev.sledlens.snapshot.TraceQueries;
import dev.sledlens.sourcemap.LocalFiles;
import dev.sledlens.stored.ManifestFile;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.view.Problem;
import dev.sledlens.view.StatusView;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads once, with a folder's settings, for the command line. Nothing is watched. */
public final class OneShotWorkspace implements AutoCloseable {
    private static final int MAX_SCANS = 100;

    private final WorkspaceFolder folder;
    private final Settings settings;
    private final Consumer<String> warnings;
    private final List<LoadedBinary> opened = new ArrayList<>();
    private final Lazy<List<Path>> binariesFound = new Lazy<>();
    private boolean onlyCompiledIn;

    public OneShotWorkspace(Path root, Consumer<String> warnings) {
        this.warnings = warnings;
        folder = new WorkspaceFolder(root);
        settings = folder.readSettings();
        folder.settingsProblems().forEach(problem -> warnings.accept(problem.describe()));
    }

    /** What the server would load in a folder. The caller releases it. */
    public static Snapshot loadAll(Path root) {
        Reloader reloader = new Reloader();
        reloader.configure(Map.of(root, List.of()));
        reloader.demand().needAll();
        List<Snapshot> loaded = new ArrayList<>();
        do {
            reloader.reload(false, Progress.NONE, loaded::add);
        } while ((reloader.hasFoldersLeft() || reloader.wantsOtherBinaries()) && loaded.size() < MAX_SCANS);
        return loaded.get(loaded.size() - 1);
    }

    /** That of {@link #loadAll}, with all its problems, for which every unit is read. */
    public static StatusView statusOf(Path root) {
        Snapshot snapshot = loadAll(root);
        for (LoadedBinary binary : snapshot.binaries()) {
            binary.program().debug().readAll();
            for (Problem problem : BinaryDiagnostics.ofParts(binary, root)) {
                snapshot = snapshot.withProblem(problem);
            }
        }
        snapshot.release();
        return snapshot.status();
    }

    /** A map or architecture that is given wins over the settings. */
    public LoadedBinary load(Path binary, @Nullable Path map, @Nullable String architecture, boolean withSources) {
        LoadPlan.Wanted wanted = folder.wanted(binary);
        ProgramFiles files = new ProgramFiles(
                wanted.files().binary(),
                map != null ? map : wanted.files().map(),
                architecture != null ? architecture : wanted.files().architecture(),
                wanted.files().debugDirectories(),
                wanted.files().uprobes() && !onlyCompiledIn);
        Build build = new Build(Program.load(files, withSources, Progress.NONE));
        opened.add(LoadedBinary.of(
                build,
                String.valueOf(files.binary().getFileName()),
                new LocalFiles(folder.root),
                settings,
                wanted.objectId()));
        return opened.get(opened.size() - 1);
    }

    /** Asks a question of a binary, and closes it at once. */
    public <T> T inspect(Path binary, Function<LoadedBinary, T> question) {
        LoadedBinary loaded = load(binary, null, null, true);
        opened.remove(opened.size() - 1);
        try {
            return question.apply(loaded);
        } finally {
            loaded.build().release();
        }
    }

    /** Reads the newest of some logs, all of which must exist; null if there are none. */
    public @Nullable LoadedTrace readNewest(List<Path> logs, Progress progress) {
        logs.forEach(FileStamp::of);
        Path newest = NewestLog.of(logs);
        if (logs.size() > 1) {
            warnings.accept(newest + " is used, as the newest of " + logs.size() + " logs");
        }
        if (newest == null) {
            return null;
        }
        if (Files.notExists(ManifestFile.beside(newest))) {
            // A log made by hand is held against all builds here. They are searched for while it is read.
            Parallel.start(this::binariesFound);
        }
        return LoadedTrace.read(newest, progress);
    }

    /** A trace for which no binary was named. A log made by hand gets its names from the build here that wrote it. */
    public LoadedTrace readWithNames(Path path) {
        LoadedTrace trace = LoadedTrace.read(path, Progress.NONE);
        if (!trace.namesItself()) {
            Snapshot here = loadAll(folder.root);
            opened.addAll(here.binaries());
            LoadedTrace bound = trace.carriedTo(here.binaries(), here::otherBuilds);
            Path writer = bound.writer();
            trace = writer == null
                    ? bound
                    : trace.carriedTo(withLibraries(load(writer, null, null, true), trace), this::binariesFound);
        }
        trace.warnings().forEach(warnings);
        trace.requireNames();
        return trace;
    }

    /** For a binary that was deleted since. Throws unless the trace has the names of its functions. */
    public Snapshot snapshotWithout(Path gone, LoadedTrace trace) {
        if (trace.recordedObjects().stream().noneMatch(object -> gone.endsWith(object.fileName()))) {
            throw new BadInputException(gone.toString(), "no such file");
        }
        warnings.accept(gone + ": no such file; the names and lines are those that were recorded");
        trace.warnings().forEach(warnings);
        return Snapshot.EMPTY.withTrace(trace);
    }

    /** One binary with its part of a log. */
    public Snapshot snapshotOf(LoadedBinary binary, @Nullable LoadedTrace log) {
        boolean needsLibraries = log != null && log.hasLibraries();
        return snapshotOf(List.of(binary), needsLibraries ? withLibraries(binary, log) : List.of(binary), log);
    }

    /** The named binaries. A program that is named alone also brings its libraries, if the log or the ID is of one. */
    public Snapshot snapshotOf(List<LoadedBinary> named, @Nullable LoadedTrace log, @Nullable PackedId id) {
        LoadedBinary first = named.get(0);
        boolean needsLibraries = (id != null && id.object() > 0) || (log != null && log.hasLibraries());
        List<LoadedBinary> candidates = needsLibraries && named.size() == 1 ? withLibraries(first, log) : named;
        boolean plainId = id != null && id.object() == 0;
        return snapshotOf(first.info().library() || plainId ? named : candidates, candidates, log);
    }

    /** The log's calls are shared out among all {@code candidates}, so that no binary gets those of another. */
    private Snapshot snapshotOf(List<LoadedBinary> binaries, List<LoadedBinary> candidates, @Nullable LoadedTrace log) {
        LoadedTrace trace = log == null ? null : log.carriedTo(candidates, this::binariesFound);
        if (trace != null) {
            String refusal = trace.refusal(binaries.get(0));
            if (refusal != null) {
                trace.warnings().stream()
                        .filter(warning -> !warning.equals(refusal))
                        .forEach(warnings);
                throw new BadInputException(refusal);
            }
            trace.warnings().forEach(warnings);
        }
        return Snapshot.of(binaries).withTrace(trace);
    }

    private List<Path> binariesFound() {
        return binariesFound.get(() -> {
            // A folder of its own, since this may run on another thread.
            WorkspaceFolder own = new WorkspaceFolder(folder.root);
            own.readSettings();
            LoadPlan plan = own.plan(Set.of(), Progress.NONE);
            return Stream.concat(
                            plan.binaries().stream()
                                    .map(wanted -> wanted.files().binary()),
                            plan.otherBuilds().stream())
                    .toList();
        });
    }

    /** A binary, and the libraries with sleds that the server would load here, that lie near it, or that a log names. */
    private List<LoadedBinary> withLibraries(LoadedBinary binary, @Nullable LoadedTrace log) {
        Path path = binary.program().path();
        List<LoadedBinary> libraries = librariesBeside(path, folder);
        if (libraries.isEmpty()) {
            // The current folder's settings may be those of another program.
            libraries = librariesBeside(
                    path,
                    new WorkspaceFolder(path.toAbsolutePath().resolveSibling("").normalize()));
        }
        opened.addAll(libraries);
        List<LoadedBinary> all = new ArrayList<>(List.of(binary));
        all.addAll(libraries);
        for (RecordedObject object : log == null ? List.<RecordedObject>of() : log.recordedObjects()) {
            Path library = folder.root.resolve(object.path());
            if (!object.isProgram()
                    && Mechanisms.areIn(library, false)
                    && all.stream()
                            .noneMatch(
                                    known -> RealPath.of(known.program().path()).equals(RealPath.of(library)))) {
                all.add(load(library, null, null, true));
            }
        }
        return all;
    }

    private static List<LoadedBinary> librariesBeside(Path given, WorkspaceFolder folder) {
        Path real = RealPath.of(given);
        Path beside = real.getParent();
        boolean here = !folder.readSettings().binaries().isEmpty()
                || given.toAbsolutePath().normalize().startsWith(folder.root);
        WorkspaceFolder searched = here || beside == null ? folder : new WorkspaceFolder(beside);
        return new SnapshotLoader(
                        List.of(searched.plan(Set.of(), Progress.NONE)),
                        Snapshot.EMPTY,
                        new HashMap<>(),
                        false,
                        Progress.NONE)
                .load(path -> true).binaries().stream()
                        .filter(binary ->
                                binary.info().library() && binary.program().hasSleds())
                        .filter(binary -> !RealPath.of(binary.program().path()).equals(real))
                        .toList();
    }

    /** The files under the folder that hold a binary's functions or probes. */
    public List<Path> sourcesOf(LoadedBinary binary) {
        Path root = RealPath.of(folder.root);
        return new DebugCoverage(binary.program())
                .filesWithCode().stream()
                        .flatMap(file -> Stream.ofNullable(binary.paths().localFile(file)))
                        .filter(file -> file.startsWith(root))
                        .map(binary.paths()::asInWorkspace)
                        .distinct()
                        .sorted()
                        .toList();
    }

    /** For a check, which uprobes must not satisfy: any function with a symbol can have one. */
    public void leaveOutUprobes() {
        onlyCompiledIn = true;
    }

    /** The setting of that name. A check must not pass because one of its entries was skipped. */
    public List<String> required() {
        for (SettingsProblem problem : folder.settingsProblems()) {
            if (problem.message().startsWith("required:")) {
                throw new BadInputException(SettingsLoader.FILE_NAME, "required has an unusable entry; correct it");
            }
        }
        return settings.required();
    }

    /** A source file as it is on disk. */
    public AnnotatedFile annotate(Snapshot snapshot, Path file) {
        // Refuses a missing file or a folder with its own message.
        FileStamp.of(file);
        Document document = Document.read(file);
        if (document == null) {
            throw new BadInputException(file.toString(), "cannot be read, or is larger than 64 MB");
        }
        return new AnnotatedFile(snapshot, document, Progress.NONE);
    }

    /** For a snapshot that has a trace. With a thread, only its calls count. */
    public TraceQueries queriesOf(Snapshot snapshot, @Nullable Integer thread, Progress progress) {
        AnnotatedFiles noneOpen = new AnnotatedFiles(new Documents(Runnable::run));
        return Objects.requireNonNull(new SnapshotReader(snapshot, noneOpen, progress).trace(thread));
    }

    /** Why a binary may show or trace nothing. */
    public List<Problem> diagnose(LoadedBinary binary) {
        return BinaryDiagnostics.of(binary, folder.root);
    }

    /** Ends a pass: makes sure that all that was read is of one build, and warns of what was skipped. */
    public void finish() {
        for (LoadedBinary binary : opened) {
            binary.program().verifyUnchanged();
            binary.program().problems().forEach(fault -> warnings.accept(fault.text()));
        }
    }

    @Override
    public void close() {
        Snapshot.of(opened).release();
    }
}
