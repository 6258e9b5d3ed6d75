package dev.sledlens.snapshot;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.Documents;
import dev.sledlens.documents.Headers;
import dev.sledlens.functions.FileFunctions;
import dev.sledlens.source.FunctionTracker;
import dev.sledlens.source.ReparsedLines;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import dev.sledlens.view.ActionTarget;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.CallingLine;
import dev.sledlens.view.FileView;
import dev.sledlens.view.HoverView;
import dev.sledlens.view.MissingFunction;
import dev.sledlens.view.NamedFunction;
import dev.sledlens.view.PlacedFunctions;
import dev.sledlens.view.PlacedProbe;
import dev.sledlens.view.PlacedSite;
import dev.sledlens.view.ViewChange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One text with what one snapshot has on it. Functions are placed when their lines are asked for. Any thread may use
 * it while the snapshot is retained.
 */
public final class AnnotatedFile {
    /** A function that macros hide from the parser has no known end, so one that starts this far up may reach a line. */
    private static final int HIDDEN_FUNCTION_LINES = 100;

    private final Snapshot snapshot;
    private final Document document;
    private final List<CompiledFile> compiled;
    private final Headers headers;
    private final boolean edited;
    private final Map<Path, Placement> placements = new LinkedHashMap<>();
    private final Lazy<FileView> whole = new Lazy<>();
    private final Lazy<List<PlacedSite>> allInnerSites = new Lazy<>();

    /** Outside an editor. */
    public AnnotatedFile(Snapshot snapshot, Document document, Progress progress) {
        this(snapshot, document, new Documents(Runnable::run), progress);
    }

    /** Another core looks for the headers while the debug information is read. */
    AnnotatedFile(Snapshot snapshot, Document document, Documents documents, Progress progress) {
        this(
                snapshot,
                document,
                CompletableFuture.supplyAsync(() -> headersOf(snapshot, document, documents), Parallel::start),
                progress);
    }

    private AnnotatedFile(Snapshot snapshot, Document document, CompletableFuture<Headers> headers, Progress progress) {
        this(snapshot, document, CompiledFile.allOf(snapshot, document, progress), headers.join());
    }

    private AnnotatedFile(Snapshot snapshot, Document document, List<CompiledFile> compiled, Headers headers) {
        this.headers = headers;
        this.snapshot = snapshot;
        this.document = document;
        this.compiled = compiled;
        // Binaries that were built from one text share the work of comparing it.
        Map<SourceText, FunctionTracker> trackers = new HashMap<>();
        for (CompiledFile file : compiled) {
            FunctionTracker tracker = trackers.computeIfAbsent(
                    file.base, base -> new FunctionTracker(base, document.text(), document.language()));
            placements.put(
                    file.binary.info().path(), new Placement(snapshot, file, document, tracker, file.editsOf(headers)));
        }
        edited = placements.values().stream().anyMatch(Placement::isEdited);
    }

    /** As the editor or the user spells it. */
    public Path path() {
        return document.path();
    }

    public SourceText text() {
        return document.text();
    }

    /** Whether any binary has code from this file. */
    public boolean isKnown() {
        return compiled.stream().anyMatch(file -> !file.functions.isEmpty() || !file.probes.isEmpty());
    }

    /** Whether its text differs from the one that its functions were first placed on. */
    public boolean isEdited() {
        return edited;
    }

    /** The whole file. After an edit that takes a pass over all its functions. */
    public FileView view() {
        return whole.get(() -> viewOf(file -> file.functions));
    }

    /** All that has a part on these lines, both included, and perhaps more. Its cost follows their number. */
    public FileView view(int firstLine, int lastLine) {
        return isEdited() ? viewOf(file -> file.mayBeOn(outline(), firstLine, lastLine)) : view();
    }

    /** What the keystrokes since an earlier request changed, at a cost that follows them. Null if it may be anything. */
    @SuppressWarnings("ReferenceEquality") // They are handed on for as long as only the text changes.
    public @Nullable ViewChange changeSince(AnnotatedFile earlier) {
        ReparsedLines reparsed =
                compiled == earlier.compiled && headers == earlier.headers && isEdited() && earlier.isEdited()
                        ? outline().reparsedSince(earlier.outline())
                        : null;
        if (reparsed == null) {
            return null;
        }
        Function<CompiledFile, List<CompiledFile.Functions>> touched =
                file -> file.touchedBy(reparsed, earlier.outline(), outline());
        BitSet otherLines = new BitSet();
        earlier.placed(touched).stream()
                .mapToInt(placed -> reparsed.follow(placed.line()))
                .filter(line -> line >= 0)
                .forEach(otherLines::set);
        placed(touched).stream()
                .mapToInt(PlacedFunctions::line)
                .filter(line -> !reparsed.holds(line))
                .forEach(otherLines::set);
        return new ViewChange(reparsed, otherLines, viewOf(file -> file.mayBeOn(outline(), reparsed, otherLines)));
    }

    /** Does the work that the first keystroke would otherwise wait for. It reads no file. */
    public void prepareForEdits() {
        compiled.forEach(CompiledFile::index);
    }

    /** Null where the hover belongs to the language's own server. */
    public @Nullable HoverView hover(int line, int column) {
        return details(line).forHover(line, column);
    }

    public @Nullable ActionTarget actionTarget(int line) {
        boolean hasFunctions = compiled.stream().anyMatch(file -> !file.functions.isEmpty());
        return hasFunctions ? ActionTargets.at(snapshot, view(line, line), line) : null;
    }

    /** The functions of a line with their names, which take the symbol table. */
    public List<NamedFunction> named(PlacedFunctions placed) {
        return LineVerdict.named(snapshot.binary(placed.binary()), placed.compiled());
    }

    /** The required functions of this file that are not instrumented. */
    public List<MissingFunction> missingFunctions() {
        return MissingFunctions.in(view(), snapshot);
    }

    /** The exit, tail and event sites, of the binaries that have hints turned on. It reads line tables. */
    public List<PlacedSite> innerSites(Progress progress) {
        return allInnerSites.get(() -> innerSites(view(), progress));
    }

    /** Those of some lines, both included. */
    public List<PlacedSite> innerSites(int firstLine, int lastLine, Progress progress) {
        int last = Math.min(lastLine, text().lineCount() - 1);
        List<PlacedSite> near =
                isEdited() ? innerSites(view(firstLine - HIDDEN_FUNCTION_LINES, last), progress) : innerSites(progress);
        List<PlacedSite> sites = new ArrayList<>();
        for (PlacedSite site : near) {
            if (site.line() >= firstLine && site.line() <= last) {
                sites.add(site);
            }
        }
        return sites;
    }

    /** Those of some lines that have the cost of a callee. It reads line tables. */
    public List<CallingLine> callingLines(int firstLine, int lastLine) {
        if (snapshot.trace() == null) {
            return List.of();
        }
        int last = Math.min(lastLine, text().lineCount() - 1);
        return view(firstLine - HIDDEN_FUNCTION_LINES, last).functions().stream()
                .filter(placed -> placed.line() <= last)
                .flatMap(placed -> CallingLines.in(placed, snapshot).stream())
                .filter(call -> call.line() >= firstLine && call.line() <= last)
                .toList();
    }

    /** Null if the binary does not record this file. A selected binary hides no other's placement. */
    @Nullable
    Placement placement(BinaryInfo binary) {
        return placements.get(binary.path());
    }

    /** This file for a later request: the same, or with only the keystrokes since then to follow, or read anew. */
    @SuppressWarnings("ReferenceEquality") // Snapshots and texts are replaced, never changed.
    AnnotatedFile updated(Snapshot now, Document later, Documents documents, Progress progress) {
        boolean sameText = later.text() == document.text();
        if (now != snapshot
                || !later.hasSameSavedText(document)
                || (!sameText && compiled.stream().anyMatch(file -> file.isRestoredIn(later)))) {
            return new AnnotatedFile(now, later, documents, progress);
        }
        if (!headers.areAsInEditor()) {
            return new AnnotatedFile(now, later, compiled, headersOf(now, later, documents));
        }
        return sameText ? this : new AnnotatedFile(now, later, compiled, headers);
    }

    AnnotatedFile withHeadersOnDisk(Documents documents) {
        return headers.areAsOnDisk()
                ? this
                : new AnnotatedFile(snapshot, document, compiled, headersOf(snapshot, document, documents));
    }

    LineDetails details(int line) {
        return new LineDetails(snapshot, view(line, line), this::functionsOf);
    }

    private static Headers headersOf(Snapshot snapshot, Document document, Documents documents) {
        Set<Path> workspaces = new LinkedHashSet<>();
        for (LoadedBinary binary : snapshot.binaries()) {
            workspaces.add(binary.paths().workspace());
        }
        return new Headers(document, workspaces, documents);
    }

    private FileFunctions functionsOf(PlacedFunctions placed) {
        return Objects.requireNonNull(placement(placed.binary()))
                .compiled
                .of(placed.compiled().mechanism());
    }

    private List<PlacedSite> innerSites(FileView view, Progress progress) {
        return InnerSites.in(view, snapshot, this::functionsOf, progress);
    }

    private SourceOutline outline() {
        return SourceOutline.of(document.text(), document.language());
    }

    private List<PlacedFunctions> placed(Function<CompiledFile, List<CompiledFile.Functions>> wanted) {
        List<PlacedFunctions> functions = new ArrayList<>();
        for (Placement placement : shown(file -> !file.functions.isEmpty())) {
            functions.addAll(placement.functions(wanted.apply(placement.compiled)));
        }
        return functions;
    }

    private FileView viewOf(Function<CompiledFile, List<CompiledFile.Functions>> wanted) {
        List<PlacedFunctions> functions = placed(wanted);
        functions.sort(AnnotatedFile::inLensOrder);
        List<PlacedProbe> probes = new ArrayList<>();
        shown(file -> !file.probes.isEmpty()).forEach(placement -> probes.addAll(placement.probes()));
        probes.sort((first, second) -> Integer.compare(first.line(), second.line()));
        return new FileView(document.path(), document.text(), document.language(), functions, probes);
    }

    /** The selected binary has a file to itself if it has anything there. */
    private Collection<Placement> shown(Predicate<CompiledFile> hasAny) {
        Placement selected = snapshot.selected() == null
                ? null
                : placement(snapshot.selected().info());
        return selected != null && hasAny.test(selected.compiled) ? List.of(selected) : placements.values();
    }

    private static int inLensOrder(PlacedFunctions first, PlacedFunctions second) {
        int byLine = Integer.compare(first.line(), second.line());
        return byLine != 0 ? byLine : Integer.compare(rank(first), rank(second));
    }

    /** An editor has room for about two lenses on a line, and a project's tests may all link the same function. */
    private static int rank(PlacedFunctions placed) {
        return (placed.cost() == null ? 2 : 0) + (placed.hasSites() ? 0 : 1);
    }
}
