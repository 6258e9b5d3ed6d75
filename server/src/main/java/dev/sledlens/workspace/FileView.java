package dev.sledlens.workspace;

import dev.sledlens.bytes.Progress;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** What one snapshot has to say about one text. Marks are in line order, and on a line in the order of the binaries. */
public final class FileView {
    private final Snapshot snapshot;
    private final Document document;
    private final Language language;
    private final List<FunctionMark> functions = new ArrayList<>();
    private final List<ProbeMark> probes = new ArrayList<>();

    public FileView(Snapshot snapshot, Document document, Progress progress) {
        this.snapshot = snapshot;
        this.document = document;
        language = Language.of(document.path.toString());
        for (LoadedBinary binary : snapshot.binaries()) {
            new Placement(binary, document, language).addMarks(functions, probes, progress);
        }
        functions.sort((first, second) -> Integer.compare(first.line(), second.line()));
        probes.sort((first, second) -> Integer.compare(first.line(), second.line()));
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
}
