package dev.sledlens.documents;

import dev.sledlens.bytes.RealPath;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.HexFormat;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A source file at one moment: the editor's text if it is open, and what is known of its past. */
public final class Document {
    private final Path path;
    private final SourceText text;
    private final @Nullable SavedText onDisk;
    private final SaveHistory history;

    Document(Path path, SourceText text, @Nullable SavedText onDisk, SaveHistory history) {
        this.path = path;
        this.text = text;
        this.onDisk = onDisk;
        this.history = history;
    }

    /** The file as it is on disk; null if it cannot be read. */
    public static @Nullable Document read(Path file) {
        SaveHistory history = new SaveHistory(RealPath.of(file));
        SavedText saved = history.observe(null);
        return saved == null ? null : new Document(file, saved.text, saved, history);
    }

    /** As the editor or the user spells it. */
    public Path path() {
        return path;
    }

    public Path realPath() {
        return history.file;
    }

    public SourceText text() {
        return text;
    }

    public Language language() {
        return Language.of(realPath().toString());
    }

    /** The text that had a checksum, if it was ever seen. */
    public @Nullable SourceText textWithChecksum(String md5) {
        SourceText saved = history.withChecksum(md5);
        return saved == null && text.hasChecksum(HexFormat.of().parseHex(md5)) ? text : saved;
    }

    /** See {@link SaveHistory#asOf}. */
    public @Nullable SourceText textAsOf(FileTime linked, Predicate<FileTime> ofCheckout, Predicate<SourceText> fits) {
        return history.asOf(linked, ofCheckout, fits);
    }

    /** The text on disk, or the editor's if the file cannot be read. */
    public SourceText savedText() {
        return onDisk != null ? onDisk.text : text;
    }

    /** Whether the file on disk has a checksum or, if that is empty, is older than the binary. */
    public boolean isSavedAsCompiled(String md5, FileTime linked) {
        return onDisk != null
                && (md5.isEmpty() ? onDisk.stamp.modified().compareTo(linked) <= 0 : onDisk.hasChecksum(md5));
    }

    @SuppressWarnings("ReferenceEquality") // Texts are made anew when they change.
    public boolean hasSameSavedText(Document other) {
        return onDisk == other.onDisk && savedText() == other.savedText();
    }
}
