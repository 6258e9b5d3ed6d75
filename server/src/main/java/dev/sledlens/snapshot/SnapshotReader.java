package dev.sledlens.snapshot;

import dev.sledlens.builddiff.BuildChanges;
import dev.sledlens.builds.Build;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Documents;
import dev.sledlens.view.CallsView;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.LineView;
import dev.sledlens.view.LocatedDelta;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.Rebuild;
import dev.sledlens.view.SearchView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one request may ask of one snapshot. For one thread. */
public final class SnapshotReader {
    /** Told what a request is about while binaries are unopened. It may throw, to have the request start again. */
    public interface Opener {
        Opener NONE = file -> {};

        /** {@code file} is null for a question about all functions. */
        void openFor(@Nullable Path file);
    }

    private final Snapshot snapshot;
    private final AnnotatedFiles files;
    private final Opener opener;
    private final Progress progress;
    private final Locations locations;

    public SnapshotReader(Snapshot snapshot, AnnotatedFiles files, Progress progress) {
        this(snapshot, files, Opener.NONE, progress);
    }

    public SnapshotReader(Snapshot snapshot, AnnotatedFiles files, Opener opener, Progress progress) {
        this.snapshot = snapshot;
        this.opener = snapshot.unopened().isEmpty() ? Opener.NONE : opener;
        this.files = files;
        this.progress = progress;
        locations = new Locations(snapshot, files, progress);
    }

    public Progress progress() {
        return progress;
    }

    /** Null for a file that is neither open nor readable. */
    public @Nullable AnnotatedFile file(Documents.InEditor file) {
        opener.openFor(file.file());
        return files.get(file, snapshot, progress);
    }

    /** The same file after a look at its headers on disk, which only a request for lenses has time for. */
    public AnnotatedFile withHeadersOnDisk(AnnotatedFile file) {
        return files.withHeadersOnDisk(file);
    }

    public LineView details(AnnotatedFile file, int line) {
        return file.details(line).forClick(line, locations, progress);
    }

    /** By name, ID or address. */
    public SearchView search(String query) {
        if (!query.isBlank()) {
            opener.openFor(null);
        }
        return new SymbolSearch(snapshot, query.strip(), locations, progress).run();
    }

    /** Null without a trace. With a thread, only its calls count. */
    public @Nullable TraceQueries trace(@Nullable Integer thread) {
        return snapshot.trace() == null ? null : new TraceQueries(snapshot, thread, locations, progress);
    }

    /** Of the hover's {@link HoverView#traced traced} functions, with the first {@code limit} of each list. */
    public @Nullable CallsView calls(HoverView hover, int limit) {
        PlacedFunctions placed = hover.traced();
        TraceQueries trace = trace(null);
        return placed == null || trace == null
                ? null
                : trace.calls(placed.binary(), placed.compiled().instrumented(), limit);
    }

    /** The executables that XRay can trace. */
    public List<Path> recordablePrograms() {
        return snapshot.binaries().stream()
                .filter(binary -> binary.info().linked() && !binary.info().library())
                .filter(binary -> binary.program().table().functionWithId(1) >= 0)
                .map(binary -> binary.info().path())
                .toList();
    }

    /** The functions that differ from the baseline, those that matter most first. */
    public List<LocatedDelta> largestChanges(int limit) {
        return LargestChanges.of(snapshot, limit, locations);
    }

    public boolean hasSeveralBinaries() {
        return snapshot.binaries().size() > 1;
    }

    /** One for each binary that has been compared with an earlier build, whether or not anything changed. */
    public List<Rebuild> rebuilds() {
        return rebuilds(Build::lastChanges);
    }

    /** Those of {@link #rebuilds()} that no earlier call has given. */
    public List<Rebuild> takeUnreportedRebuilds() {
        return rebuilds(Build::takeUnreportedChanges);
    }

    private List<Rebuild> rebuilds(Function<Build, @Nullable BuildChanges> changesOf) {
        List<Rebuild> rebuilds = new ArrayList<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            BuildChanges changes = changesOf.apply(binary.build());
            if (changes != null) {
                rebuilds.add(new Rebuild(binary.name(), changes.counts(), changes));
            }
        }
        return rebuilds;
    }
}
