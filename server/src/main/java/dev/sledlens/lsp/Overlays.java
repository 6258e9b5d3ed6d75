package dev.sledlens.lsp;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Documents;
import dev.sledlens.overlay.Hint;
import dev.sledlens.overlay.Hints;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.view.CallingLine;
import dev.sledlens.view.ViewChange;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The lenses and hints of each open file, kept since editors ask for them again and again. */
final class Overlays {
    private static final int SLOW_TO_PARSE_LINES = 20_000;

    private record Overlay(AnnotatedFile file, CodeLensList lenses) {
        CodeLensList updatedTo(AnnotatedFile now) {
            if (now == file) {
                return lenses;
            }
            ViewChange change = now.changeSince(file);
            return change == null ? CodeLensList.of(lenses.uri(), now.view()) : lenses.after(change);
        }
    }

    private record SiteHints(AnnotatedFile file, List<Hint> all) {}

    private final Documents documents;
    private final Map<Path, Overlay> byFile = new ConcurrentHashMap<>();
    private final Map<Path, SiteHints> hintsByFile = new ConcurrentHashMap<>();

    Overlays(Documents documents) {
        this.documents = documents;
    }

    CodeLensList lenses(String uri, AnnotatedFile file) {
        Overlay last = byFile.get(file.path());
        CodeLensList lenses = last != null && last.lenses().uri().equals(uri)
                ? last.updatedTo(file)
                : CodeLensList.of(uri, file.view());
        if (documents.inEditor(file.path()).text() != null) {
            byFile.put(file.path(), new Overlay(file, lenses));
            if (last == null && file.text().lineCount() > SLOW_TO_PARSE_LINES) {
                Parallel.start(file::prepareForEdits);
            }
        }
        return lenses;
    }

    /** Those of some lines, both included. Scrolling through a file as it was compiled words them only once. */
    List<Hint> hints(AnnotatedFile file, int firstLine, int lastLine, Progress progress) {
        List<CallingLine> calls = file.callingLines(firstLine, lastLine);
        if (file.isEdited()
                || !calls.isEmpty()
                || documents.inEditor(file.path()).text() == null) {
            return Hints.of(file.innerSites(firstLine, lastLine, progress), calls, file.text());
        }
        SiteHints known = hintsByFile.get(file.path());
        if (known == null || known.file() != file) {
            known = new SiteHints(file, Hints.of(file.innerSites(progress), calls, file.text()));
            hintsByFile.put(file.path(), known);
        }
        List<Hint> hints = new ArrayList<>();
        for (Hint hint : known.all()) {
            if (hint.line() >= firstLine && hint.line() <= lastLine) {
                hints.add(hint);
            }
        }
        return hints;
    }

    void forget(Path file) {
        byFile.remove(file);
        hintsByFile.remove(file);
    }

    /** Frees the memory of a snapshot that is no longer in use. */
    void forgetAll() {
        byFile.clear();
        hintsByFile.clear();
    }
}
