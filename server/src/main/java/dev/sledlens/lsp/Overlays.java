package dev.sledlens.lsp;

import dev.sledlens.bytes.Lazy;
import dev.sledlens.documents.Documents;
import dev.sledlens.overlay.Lens;
import dev.sledlens.overlay.Lenses;
import dev.sledlens.snapshot.AnnotatedFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The lenses of each open file, kept while its view stands, since editors ask for them again and again. */
final class Overlays {
    private record Overlay(AnnotatedFile file, Lazy<List<Lens>> lenses) {}

    private final Documents documents;
    private final Map<Path, Overlay> byFile = new ConcurrentHashMap<>();

    Overlays(Documents documents) {
        this.documents = documents;
    }

    List<Lens> lenses(AnnotatedFile file) {
        return overlayOf(file).lenses().get(() -> Lenses.of(file.view()));
    }

    private Overlay overlayOf(AnnotatedFile file) {
        Path path = file.path();
        Overlay overlay = byFile.get(path);
        if (overlay == null || overlay.file() != file) {
            overlay = new Overlay(file, new Lazy<>());
            if (documents.inEditor(path).text() != null) {
                byFile.put(path, overlay);
            }
        }
        return overlay;
    }

    void forget(Path file) {
        byFile.remove(file);
    }

    /** Frees the memory of a snapshot that is no longer in use. */
    void forgetAll() {
        byFile.clear();
    }
}
