package dev.sledlens.snapshot;

import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.Documents;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Keeps what was worked out for each open file, until the snapshot changes. */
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
        return kept(
                known == null
                        ? new AnnotatedFile(snapshot, document, documents, progress)
                        : known.updated(snapshot, document, documents, progress));
    }

    AnnotatedFile withHeadersOnDisk(AnnotatedFile file) {
        return kept(file.withHeadersOnDisk(documents));
    }

    private AnnotatedFile kept(AnnotatedFile file) {
        if (documents.inEditor(file.path()).text() != null) {
            byFile.put(file.path(), file);
        }
        return file;
    }

    /** A file that the editor does not have open, with the versions of it that were seen before. */
    @Nullable
    Document closed(Path file) {
        return documents.read(new Documents.InEditor(file, null));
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
