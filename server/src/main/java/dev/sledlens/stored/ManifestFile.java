package dev.sledlens.stored;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.OpenFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Where a log's manifest is, and how it is read and written. */
public final class ManifestFile {
    private static final StoredFormat<Manifest> FORMAT = new StoredFormat<>("manifest", 1, Manifest.class);

    /** A log's header and first record, which has a thread's ID and a time. */
    public static final int OPENING_SIZE = 64;

    private ManifestFile() {}

    /** A pattern that finds logs by the start or the end of their names does not find this one. */
    public static Path beside(Path log) {
        return log.resolveSibling("manifest." + log.getFileName() + ".json");
    }

    public static boolean recognizes(ByteSource source) {
        return FORMAT.recognizes(source);
    }

    public static Manifest read(ByteSource source) {
        return FORMAT.read(source);
    }

    public static void write(Manifest manifest, OutputStream out) throws IOException {
        FORMAT.write(manifest, out);
    }

    /** Null if the log has none. Throws if it is damaged, or another log's. */
    public static @Nullable Manifest of(Path log, ByteSource logBytes) {
        Path path = beside(log);
        if (!Files.exists(path)) {
            return null;
        }
        try (OpenFile file = new OpenFile(path)) {
            Manifest manifest = read(file);
            if (!manifest.logOpening().equals(openingOf(logBytes))) {
                throw new BadInputException(path.toString(), "is the manifest of another log");
            }
            return manifest;
        }
    }

    public static String openingOf(ByteSource log) {
        return HexFormat.of().formatHex(log.bytes(0, (int) Math.min(log.size(), OPENING_SIZE)));
    }
}
