package dev.sledlens.workspace;

import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** A source file at one moment: the editor's text if it is open, and what is known of its past. */
public final class Document {
    /** The real path. */
    final Path path;

    final SourceText text;
    final @Nullable Version onDisk;
    final History history;

    Document(Path path, SourceText text, @Nullable Version onDisk, History history) {
        this.path = path;
        this.text = text;
        this.onDisk = onDisk;
        this.history = history;
    }

    /** The file as it is on disk; null if it cannot be read. */
    public static @Nullable Document read(Path file) {
        Path path = LocalFiles.real(file);
        History history = new History(path);
        Version version = history.observe(null);
        return version == null ? null : new Document(path, version.text, version, history);
    }

    @Nullable
    SourceText textWithChecksum(String md5) {
        SourceText saved = history.withChecksum(md5);
        return saved == null && text.hasChecksum(HexFormat.of().parseHex(md5)) ? text : saved;
    }

    @SuppressWarnings("ReferenceEquality") // Texts and versions are made anew when they change.
    boolean isSameAs(Document other) {
        return text == other.text && onDisk == other.onDisk;
    }
}
