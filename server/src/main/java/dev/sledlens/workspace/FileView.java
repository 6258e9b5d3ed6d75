package dev.sledlens.workspace;

import dev.sledlens.bytes.Progress;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What one snapshot has to say about one text. Marks are in line order, and on a line the most telling comes first. */
public final class FileView {
    private final Snapshot snapshot;
    private final Document document;
    private final Language language;
    private final List<FunctionMark> allFunctions = new ArrayList<>();
    private final List<ProbeMark> allProbes = new ArrayList<>();
    private final List<FunctionMark> functions;
    private final List<ProbeMark> probes;

    public FileView(Snapshot snapshot, Document document, Progress progress) {
        this.snapshot = snapshot;
        this.document = document;
        language = Language.of(document.path.toString());
        for (LoadedBinary binary : snapshot.binaries()) {
            new Placement(binary, document, language).addMarks(allFunctions, allProbes, progress);
        }
        allFunctions.sort((first, second) -> first.line() != second.line()
                ? Integer.compare(first.line(), second.line())
                : Integer.compare(rank(first, snapshot), rank(second, snapshot)));
        allProbes.sort((first, second) -> Integer.compare(first.line(), second.line()));
        functions = preferSelected(allFunctions, FunctionMark::binary, snapshot.selected());
        probes = preferSelected(allProbes, ProbeMark::binary, snapshot.selected());
    }

    /** An editor has room for about two lenses on a line, and a project's tests may all link the same function. */
    private static int rank(FunctionMark mark, Snapshot snapshot) {
        return (snapshot.traceOf(mark.binary()) == null ? 2 : 0)
                + (mark.sites().instances().isEmpty() ? 1 : 0);
    }

    private static <M> List<M> preferSelected(
            List<M> marks, Function<M, LoadedBinary> binaryOf, @Nullable LoadedBinary selected) {
        if (selected == null) {
            return marks;
        }
        List<M> own = marks.stream()
                .filter(mark -> binaryOf.apply(mark).build() == selected.build())
                .toList();
        return own.isEmpty() ? marks : own;
    }

    @SuppressWarnings("ReferenceEquality") // A snapshot is replaced, never changed.
    public boolean isOf(Snapshot otherSnapshot, Document otherDocument) {
        return snapshot == otherSnapshot && document.isSameAs(otherDocument);
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    public Path path() {
        return document.path;
    }

    public SourceText text() {
        return document.text;
    }

    public Language language() {
        return language;
    }

    public SourceOutline outline() {
        return SourceOutline.of(document.text, language);
    }

    public List<FunctionMark> functions() {
        return functions;
    }

    public List<ProbeMark> probes() {
        return probes;
    }

    /** Also those that the selected binary hides. */
    public List<FunctionMark> allFunctions() {
        return allFunctions;
    }

    public List<ProbeMark> allProbes() {
        return allProbes;
    }
}
