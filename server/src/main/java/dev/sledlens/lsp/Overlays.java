package dev.sledlens.lsp;

import dev.sledlens.bytes.Progress;
import dev.sledlens.overlay.FileOverlay;
import dev.sledlens.overlay.Locations;
import dev.sledlens.workspace.Document;
import dev.sledlens.workspace.Documents;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.Snapshot;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The overlay of each open file, kept until its text or the snapshot changes. */
final class Overlays {
    private final Documents documents;
    private final Map<Path, FileOverlay> byFile = new ConcurrentHashMap<>();

    Overlays(Documents documents) {
        this.documents = documents;
    }

    FileOverlay of(Path file, Document document, Snapshot snapshot, Progress progress) {
        FileOverlay known = byFile.get(file);
        if (known != null && known.view().isOf(snapshot, document)) {
            return known;
        }
        FileOverlay overlay = new FileOverlay(new FileView(snapshot, document, progress));
        if (documents.textInEditor(file) != null) {
            byFile.put(file, overlay);
        }
        return overlay;
    }

    Locations locations(Snapshot snapshot, Progress progress) {
        return new Locations(real -> {
            Path file = documents.openAs(real);
            Document document = file == null ? null : documents.get(file);
            return file == null || document == null
                    ? null
                    : new Locations.Open(
                            file, of(file, document, snapshot, progress).view());
        });
    }

    void forget(Path file) {
        byFile.remove(file);
    }

    /** An overlay holds on to its snapshot's programs. */
    void forgetAll() {
        byFile.clear();
    }
}
