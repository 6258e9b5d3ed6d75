package dev.sledlens.lsp;

import dev.sledlens.documents.Documents;
import dev.sledlens.overlay.Lenses;
import dev.sledlens.snapshot.AnnotatedFile;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The lenses of each open file, kept while its view stands, since editors ask for them again and again. */
final class Overlays {
    private record Overlay(AnnotatedFile file, CodeLensList lenses) {}

    private final Documents documents;
    private final Map<Path, Overlay> byFile = new ConcurrentHashMap<>();

    Overlays(Documents documents) {
        this.documents = documents;
    }

    CodeLensList lenses(String uri, AnnotatedFile file) {
        Overlay last = byFile.get(file.path());
        if (last != null && last.file() == file && last.lenses().uri().equals(uri)) {
            return last.lenses();
        }
        CodeLensList lenses = new CodeLensList(uri, Lenses.of(file.view()), file.text());
        if (last != null && lenses.isSameAs(last.lenses())) {
            lenses = last.lenses();
        }
        if (documents.inEditor(file.path()).text() != null) {
            byFile.put(file.path(), new Overlay(file, lenses));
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
