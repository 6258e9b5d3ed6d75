package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.functions.FileFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.SiteLine;
import dev.sledlens.view.ActionTarget;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.FileView;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import dev.sledlens.view.PlacedSite;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One text with what one snapshot has on it. Any thread may use it while the snapshot is retained. */
public final class AnnotatedFile {
    private final Snapshot snapshot;
    private final Document document;
    private final Map<Path, Placement> placements = new HashMap<>();
    private final FileView ofAllBinaries;
    private final FileView view;

    public AnnotatedFile(Snapshot snapshot, Document document, Progress progress) {
        this.snapshot = snapshot;
        this.document = document;
        List<PlacedFunctions> functions = new ArrayList<>();
        List<PlacedProbe> probes = new ArrayList<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            Placement placement = new Placement(snapshot, binary, document, progress);
            placements.put(binary.info().path(), placement);
            functions.addAll(placement.functions());
            probes.addAll(placement.probes());
        }
        functions.sort((first, second) -> first.line() != second.line()
                ? Integer.compare(first.line(), second.line())
                : Integer.compare(rank(first), rank(second)));
        probes.sort((first, second) -> Integer.compare(first.line(), second.line()));
        ofAllBinaries = new FileView(document.path(), document.text(), document.language(), functions, probes);
        view = snapshot.selected() == null
                ? ofAllBinaries
                : preferring(snapshot.selected().info());
    }

    /** An editor has room for about two lenses on a line, and a project's tests may all link the same function. */
    private static int rank(PlacedFunctions placed) {
        return (placed.cost() == null ? 2 : 0) + (placed.hasSites() ? 0 : 1);
    }

    private FileView preferring(BinaryInfo selected) {
        return new FileView(
                document.path(),
                document.text(),
                document.language(),
                onlyIfAny(
                        ofAllBinaries.functions(),
                        placed -> placed.binary().path().equals(selected.path())),
                onlyIfAny(
                        ofAllBinaries.probes(), placed -> placed.binary().path().equals(selected.path())));
    }

    private static <T> List<T> onlyIfAny(List<T> all, Predicate<T> preferred) {
        List<T> some = all.stream().filter(preferred).toList();
        return some.isEmpty() ? all : some;
    }

    public FileView view() {
        return view;
    }

    /** Also what the selected binary hides. */
    FileView viewOfAllBinaries() {
        return ofAllBinaries;
    }

    /** Null where the hover belongs to the language's own server. */
    public @Nullable HoverView hover(int line, int column) {
        return new LineDetails(snapshot, view).forHover(line, column);
    }

    public @Nullable ActionTarget actionTarget(int line) {
        return ActionTargets.at(snapshot, view, line);
    }

    /** The exit, tail and event sites of the binaries that have hints turned on. It reads the line tables. */
    public List<PlacedSite> innerSites(Progress progress) {
        List<PlacedSite> sites = new ArrayList<>();
        for (PlacedFunctions placed : view.functions()) {
            if (snapshot.binary(placed.binary()).settings().inlayHints()) {
                addInnerSites(placed, sites, progress);
            }
        }
        return sites;
    }

    private void addInnerSites(PlacedFunctions placed, List<PlacedSite> into, Progress progress) {
        Placement placement =
                Objects.requireNonNull(placements.get(placed.binary().path()));
        FileFunctions compiled = placement.compiled(placed.compiled().mechanism());
        for (CompiledFunction<Present> function : placed.compiled().instrumented()) {
            for (SiteLine site : compiled.sitesOf(function, progress)) {
                int line = site.kind().isEntry() ? -1 : placed.lineOf(site);
                if (line >= 0 && line < view.text().lineCount()) {
                    into.add(new PlacedSite(placed.binary(), site.kind(), line));
                }
            }
        }
    }

    @SuppressWarnings("ReferenceEquality") // A snapshot is replaced, never changed.
    boolean isOf(Snapshot otherSnapshot, Document otherDocument) {
        return snapshot == otherSnapshot && document.isSameAs(otherDocument);
    }
}
