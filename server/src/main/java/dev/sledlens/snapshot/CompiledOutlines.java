package dev.sledlens.snapshot;

import dev.sledlens.bytes.BoundedCache;
import dev.sledlens.documents.SavedText;
import dev.sledlens.model.SourceFile;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.sourcemap.SourcePaths;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The outlines of the files on disk that a binary was compiled from, as far as checksums can tell. */
final class CompiledOutlines {
    private static final int MAX_FILES = 256;

    private final SourcePaths paths;
    private final BoundedCache<SourceFile, Optional<SourceOutline>> outlines =
            new BoundedCache<>((long) MAX_FILES << 20, outline -> 1 << 20);

    CompiledOutlines(SourcePaths paths) {
        this.paths = paths;
    }

    @Nullable
    SourceOutline of(SourceFile file) {
        return outlines.get(file, () -> read(file)).orElse(null);
    }

    private Optional<SourceOutline> read(SourceFile file) {
        Path local = paths.localFile(file);
        SavedText saved = local == null ? null : SavedText.read(local);
        return saved == null || (!file.md5().isEmpty() && !saved.hasChecksum(file.md5()))
                ? Optional.empty()
                : Optional.of(SourceOutline.of(saved.text, Language.of(file.name())));
    }
}
