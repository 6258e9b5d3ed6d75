package dev.sledlens.overlay;

import dev.sledlens.bytes.Progress;
import dev.sledlens.source.SourceOutline.Span;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import dev.sledlens.workspace.ProbeMark;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that is shown on one text. Lines count from 0. Any thread may use it. */
public final class FileOverlay {
    /** Markdown, for a stretch of one line. */
    public record Hover(String markdown, Span span) {}

    private static final int MAX_BINARIES_IN_HOVER = 4;

    private final FileView view;
    private final List<Lens> lenses;
    private volatile @Nullable List<Hint> hints;

    public FileOverlay(FileView view) {
        this.view = view;
        List<FunctionMark> shown = new ArrayList<>();
        for (FunctionMark mark : view.functions()) {
            if (Marks.hasLens(mark, view)) {
                shown.add(mark);
            }
        }
        lenses = Lenses.of(view, shown);
    }

    public FileView view() {
        return view;
    }

    /** In line order. */
    public List<Lens> lenses() {
        return lenses;
    }

    /** In line order, one a line. */
    public List<Hint> hints(Progress progress) {
        List<Hint> known = hints;
        if (known == null) {
            known = Hints.of(view, progress);
            hints = known;
        }
        return known;
    }

    public @Nullable Hover hover(int line, int column) {
        Markdown page = new Markdown();
        Span found = null;
        int binaries = 0;
        for (FunctionMark mark : view.functions()) {
            Span span = mark.line() == line && Marks.isExplained(mark) ? Spans.at(mark, column, view) : null;
            found = span != null ? span : found;
            if (span != null && ++binaries <= MAX_BINARIES_IN_HOVER) {
                page.rule();
                new FunctionHover(page, mark, view).write();
            }
        }
        for (ProbeMark mark : view.probes()) {
            Span span = mark.line() == line ? Spans.at(mark, column, view) : null;
            found = span != null ? span : found;
            if (span != null && ++binaries <= MAX_BINARIES_IN_HOVER) {
                page.rule();
                ProbeHover.write(page, mark);
            }
        }
        if (binaries > MAX_BINARIES_IN_HOVER) {
            page.more(binaries - MAX_BINARIES_IN_HOVER);
        }
        return found == null ? null : new Hover(page.toString(), found);
    }

    /** {@code file} is the path by which the editor knows this text. */
    public List<Item> details(int line, Path file, Locations locations, Progress progress) {
        return new Details(view, file, locations).of(line, progress);
    }

    public Actions actions(int line) {
        return Actions.at(view, line);
    }

    /** Whether any binary has code from this file. */
    public boolean isKnown() {
        return !view.functions().isEmpty() || !view.probes().isEmpty();
    }
}
