package dev.sledlens.snapshot;

import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.Documents;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps what was worked out for each open file, until its text or the snapshot changes. */
public final class AnnotatedFiles {
    private final Documents documents;
    private final Map<Path, AnnotatedFile> byFile = new ConcurrentHashMap<>();

    public AnnotatedFiles(Documents documents) {
        this.documents = documents;
    }

    @Nullable
    AnnotatedFile get(Documents.InEditor file, Snapshot snapshot, Progress progress) {
        Document document = documents.read(file);
        if (document == null) {
            return null;
        }
        AnnotatedFile known = byFile.get(file.file());
        if (known != null && known.isOf(snapshot, document)) {
            return known;
        }
        AnnotatedFile annotated = new AnnotatedFile(snapshot, document, progress);
        if (documents.inEditor(file.file()).text() != null) {
            byFile.put(file.file(), annotated);
        }
        return annotated;
    }

    Map<Path, Documents.InEditor> openFiles() {
        return documents.openFiles();
    }

    public void forget(Path file) {
        byFile.remove(file);
    }

    /** Frees the memory of a snapshot that is no longer in use. */
    public void forgetAll() {
        byFile.clear();
    }
}
