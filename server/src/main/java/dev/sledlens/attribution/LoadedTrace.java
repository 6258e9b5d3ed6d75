package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.PackedId;
import dev.sledlens.profile.Profile;
import dev.sledlens.stored.ManifestFile;
import dev.sledlens.stored.ProfileFile;
import dev.sledlens.stored.RecordedObject;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A log or a saved profile, and the function of a loaded binary that each of its IDs is. It does not change. */
public final class LoadedTrace {
    private final TraceFile file;
    private final List<LoadedBinary> binaries;
    private final Bindings bindings;
    private final Lazy<TracedFunctions> functions = new Lazy<>();
    private final Lazy<NamedRun> named = new Lazy<>();

    private LoadedTrace(TraceFile file, List<LoadedBinary> binaries, Bindings bindings) {
        this.file = file;
        this.binaries = binaries;
        this.bindings = bindings;
    }

    /** Not yet {@link #carriedTo} any binary. A log that is still growing is read as far as it reached at first. */
    public static LoadedTrace read(Path path, Progress progress) {
        return new LoadedTrace(TraceFile.read(path, null, progress), List.of(), new Bindings());
    }

    /** As {@link #read}. If this log has only grown, its program still runs the build that it began with. */
    public LoadedTrace readNext(Path path, Progress progress) {
        TraceFile next = TraceFile.read(path, file, progress);
        return new LoadedTrace(next, List.of(), next.continues(file) ? bindings : new Bindings());
    }

    /**
     * The same trace for the next snapshot's binaries.
     *
     * @param otherBuilds finds binaries that are not loaded, of which one may have written the log
     */
    public LoadedTrace carriedTo(List<LoadedBinary> loaded, Supplier<List<Path>> otherBuilds) {
        KnownBuilds builds = new KnownBuilds(otherBuilds);
        List<LoadedBinary> traceable = loaded.stream()
                .filter(binary ->
                        binary.info().linked() && binary.program().table().functionCount() > 0)
                .filter(binary -> namesItself() || binary.program().hasSleds())
                .toList();
        Bindings next;
        if (!file.objects().isEmpty()) {
            next = RecordedBinder.bind(file, traceable, builds);
        } else if (profile().hasNames()) {
            next = NameBinder.bind(file, traceable);
        } else {
            next = EvidenceBinder.bind(file, traceable, bindings, builds);
        }
        return new LoadedTrace(file, traceable, next);
    }

    /** With the same names and doubts, for a part of its calls such as one thread's. */
    public LoadedTrace withProfile(Profile part) {
        TraceFile narrowed = file.withProfile(part);
        return new LoadedTrace(narrowed, binaries, bindings.over(narrowed));
    }

    public Path path() {
        return file.path();
    }

    /** Those whose change makes it another trace. */
    public static List<Path> filesOf(Path log) {
        return List.of(log, ManifestFile.beside(log));
    }

    public boolean isCurrent(Path wanted) {
        return path().equals(wanted) && file.isCurrent();
    }

    public Profile profile() {
        return file.profile();
    }

    /** Whether it has its functions' names without any binary. */
    public boolean namesItself() {
        return !file.objects().isEmpty() || profile().hasNames();
    }

    /** Refuses a log that has calls, and neither a manifest nor a binary to name their functions. */
    public void requireNames() {
        if (!namesItself()
                && !profile().functions().isEmpty()
                && functions().stream().allMatch(function -> function.binary() == null)) {
            throw new BadInputException(
                    path().toString(),
                    "has no manifest, and the build that wrote it is not here; record with `sledlens record`");
        }
    }

    /** The program and the libraries that a manifest or a saved profile names. */
    public List<RecordedObject> recordedObjects() {
        return file.objects().stream()
                .map(object -> object.recorded)
                .filter(object -> !object.path().isEmpty())
                .toList();
    }

    public boolean hasLibraries() {
        return recordedObjects().stream().anyMatch(object -> !object.isProgram())
                || Arrays.stream(profile().ids()).anyMatch(id -> PackedId.of(id).object() > 0);
    }

    /** Whether its numbers are from another build than a loaded binary's. */
    public boolean isOutdated() {
        return bindings.byBinary.values().stream()
                .anyMatch(binding -> binding.calls() != null && binding.calls().isStale());
    }

    /** A build of the program that is not loaded, and is more likely than the loaded one to have written the log. */
    public @Nullable Path writer() {
        return bindings.writer;
    }

    public List<String> warnings() {
        List<String> all = new ArrayList<>(file.warnings());
        all.addAll(bindings.allWarnings());
        return all;
    }

    /** Why a function without records may have been called all the same. */
    public List<Doubt> doubtsOfAbsentFunctions() {
        return file.doubtsOf();
    }

    /** Null if the binary gets no numbers. */
    public @Nullable BinaryTrace of(LoadedBinary binary) {
        Bindings.Binding binding = bindings.of(binary);
        return binding == null ? null : binding.calls();
    }

    /** Why the trace is known not to be of this binary; null if it may be. */
    public @Nullable String refusal(LoadedBinary binary) {
        Bindings.Binding binding = bindings.of(binary);
        return binding == null || binding.calls() != null
                ? null
                : binding.warnings().get(0);
    }

    /** For any ID of the profile or its call tree. It reads no debug information. */
    public TracedFunction function(int id) {
        return tracedFunctions().of(id);
    }

    /** One for each ID of the profile. */
    public List<TracedFunction> functions() {
        return Arrays.stream(profile().ids()).mapToObj(this::function).toList();
    }

    /** The run by its functions' names alone, for saving and comparing. */
    public NamedRun named() {
        return named.get(() -> NamedRun.of(file, tracedFunctions()));
    }

    /** Writes the {@code profile} format. */
    public void save(OutputStream out) throws IOException {
        ProfileFile.write(named().toSave(), out);
    }

    private TracedFunctions tracedFunctions() {
        return functions.get(() -> new TracedFunctions(file, binaries, bindings));
    }
}
