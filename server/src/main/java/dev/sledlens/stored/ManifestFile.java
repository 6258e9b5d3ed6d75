package dev.sledlens.stored;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.OpenFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** Where a log's manifest is, and how it is read and written. */
public final class ManifestFile {
    private static final StoredFormat<Manifest> FORMAT = new StoredFormat<>("manifest", 1, Manifest.class);

    /** A log's header and first record, which has a thread's ID and a time. */
    public static final int OPENING_SIZE = 64;

    private static final String PREFIX = "manifest.";
    private static final String SUFFIX = ".json";

    /** Enough of a manifest to hold its log's opening. */
    private static final int START_SIZE = 512;

    private ManifestFile() {}

    /** A pattern that finds logs by the start or the end of their names does not find this one. */
    public static Path beside(Path log) {
        return log.resolveSibling(PREFIX + log.getFileName() + SUFFIX);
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
        Path path = Files.exists(beside(log)) ? beside(log) : leftBehind(log, openingOf(logBytes));
        if (path == null) {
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

    /** The manifest that a log had before it was renamed in its folder. */
    private static @Nullable Path leftBehind(Path log, String opening) {
        if (opening.length() < 2 * OPENING_SIZE) {
            return null;
        }
        try (DirectoryStream<Path> manifests =
                Files.newDirectoryStream(log.toAbsolutePath().resolveSibling(""), PREFIX + "?*" + SUFFIX)) {
            for (Path path : manifests) {
                String name = String.valueOf(path.getFileName());
                Path formerLog = path.resolveSibling(name.substring(PREFIX.length(), name.length() - SUFFIX.length()));
                if (!Files.exists(formerLog) && Files.isRegularFile(path) && beginsWith(path, opening)) {
                    return path;
                }
            }
            return null;
        } catch (IOException | DirectoryIteratorException unreadable) {
            return null;
        }
    }

    private static boolean beginsWith(Path manifest, String opening) throws IOException {
        try (InputStream in = Files.newInputStream(manifest)) {
            return new String(in.readNBytes(START_SIZE), StandardCharsets.UTF_8).contains(opening);
        }
    }

    public static String openingOf(ByteSource log) {
        return HexFormat.of().formatHex(log.bytes(0, (int) Math.min(log.size(), OPENING_SIZE)));
    }
}
