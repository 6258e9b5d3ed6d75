package dev.sledlens.lsp;

import dev.sledlens.bytes.Parallel;
import dev.sledlens.documents.Documents;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.view.ViewChange;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The lenses of each open file, kept and followed through edits, since editors ask for them again and again. */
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

    private final Documents documents;
    private final Map<Path, Overlay> byFile = new ConcurrentHashMap<>();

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

    void forget(Path file) {
        byFile.remove(file);
    }

    /** Frees the memory of a snapshot that is no longer in use. */
    void forgetAll() {
        byFile.clear();
    }
}
