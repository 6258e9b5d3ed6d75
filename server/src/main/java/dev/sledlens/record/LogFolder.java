package dev.sledlens.record;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.stored.Manifest;
import dev.sledlens.stored.ManifestFile;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.trace.TraceReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where the logs go. The runtime chooses their names itself, so it writes into a hidden folder, from which each log is
 * moved to its place after its manifest. A log can be moved while it is written.
 */
final class LogFolder implements AutoCloseable {
    private static final int PROBE_SIZE = 1 << 16;

    private final Path folder;
    private final @Nullable Path wanted;
    private final Path incoming;
    private final Path scratch;

    /** Refuses to replace anything but a log and its manifest. */
    LogFolder(RecordRequest request) {
        Path log = request.log();
        if (log != null) {
            refuseUnless(log, TraceReader::isXRayLog, "an XRay log");
            refuseUnless(ManifestFile.beside(log), ManifestFile::recognizes, "a manifest");
        }
        wanted = log;
        folder = log == null ? request.folder() : log.resolveSibling("");
        try {
            incoming = Files.createTempDirectory(folder.toAbsolutePath(), ".sledlens-record");
            // The runtime takes a path of at most 255 bytes and has no escape for a quote, so it gets a plain link.
            scratch = Files.createTempDirectory("sledlens");
            Files.createSymbolicLink(scratch.resolve("logs"), incoming);
        } catch (NoSuchFileException absent) {
            throw new BadInputException(String.valueOf(log), "its folder does not exist");
        } catch (IOException failure) {
            throw new BadInputException(log == null ? folder.toAbsolutePath() : log, failure);
        }
    }

    private static void refuseUnless(Path path, Predicate<ByteSource> isOurs, String kind) {
        if (Files.exists(path)) {
            try (OpenFile file = new OpenFile(path)) {
                if (file.size() > 0 && !isOurs.test(file)) {
                    throw new BadInputException(
                            path.toString(), "is not " + kind + ", and would be lost; choose another name with -o");
                }
            }
        }
    }

    /** The runtime's {@code xray_logfile_base}. */
    Path logBase() {
        return scratch.resolve("logs").resolve(RuntimeLog.PREFIX);
    }

    /** The loader's {@code LD_DEBUG_OUTPUT}, to which it adds a dot and the process ID. */
    Path loaderLogBase() {
        return scratch.resolve("loader");
    }

    /** The logs that were not yet moved. */
    List<Path> incomingLogs() throws IOException {
        try (Stream<Path> files = Files.list(incoming)) {
            return files.filter(file -> String.valueOf(file.getFileName()).startsWith(RuntimeLog.PREFIX))
                    .sorted()
                    .toList();
        }
    }

    Path placeFor(RuntimeLog log, boolean isMain) {
        return isMain && wanted != null ? wanted : folder.resolve(log.path().getFileName());
    }

    /** Takes the room for a manifest before the log can fill the disk. */
    void reserve(List<RecordedObject> programs) throws IOException {
        try (OutputStream out = Files.newOutputStream(incoming.resolve("reserve"))) {
            for (RecordedObject program : programs) {
                ManifestFile.write(new Manifest("", null, null, null, null, List.of(program)), out);
            }
            out.write(new byte[PROBE_SIZE]);
        }
    }

    /** Gives the reserved room back. Returns why nothing more could be written before that, or null. */
    @Nullable
    String releaseReserve() throws IOException {
        Path probe = incoming.resolve("probe");
        try {
            Files.write(probe, new byte[PROBE_SIZE]);
            return null;
        } catch (IOException full) {
            return BadInputException.describe(full);
        } finally {
            Files.deleteIfExists(probe);
            Files.deleteIfExists(incoming.resolve("reserve"));
        }
    }

    void writeManifest(Path log, Manifest manifest) throws IOException {
        Path draft = incoming.resolve("manifest");
        try (OutputStream out = Files.newOutputStream(draft)) {
            ManifestFile.write(manifest, out);
        }
        Files.move(draft, ManifestFile.beside(log), StandardCopyOption.ATOMIC_MOVE);
    }

    void move(RuntimeLog log, Path place) throws IOException {
        Files.move(log.path(), place, StandardCopyOption.ATOMIC_MOVE);
    }

    /** A log that could not be moved stays, and so does its folder. */
    @Override
    public void close() throws IOException {
        for (Path temporary : List.of(scratch, incoming)) {
            try (Stream<Path> files = Files.list(temporary)) {
                files.filter(file -> !String.valueOf(file.getFileName()).startsWith(RuntimeLog.PREFIX))
                        .forEach(file -> file.toFile().delete());
            }
            temporary.toFile().delete();
        }
    }
}
