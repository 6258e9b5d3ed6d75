package dev.sledlens.record;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.stored.ManifestFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A log as the runtime on this machine began it, under the name {@code xray-log.PROGRAM.XXXXXX}.
 *
 * @param opening its header and first record in hex
 * @param process the one that wrote the first record, or 0 if that is not known
 */
record RuntimeLog(Path path, long size, String opening, boolean basicMode, long rateInHeader, long process) {
    static final String PREFIX = "xray-log.";

    private static final int MODE_OFFSET = 2;
    private static final int RATE_OFFSET = 8;
    private static final int PROCESS_OFFSET = 52;

    static RuntimeLog read(Path path) throws IOException {
        try (InputStream in = Files.newInputStream(path)) {
            byte[] opening = in.readNBytes(ManifestFile.OPENING_SIZE);
            ByteBuffer fields = ByteBuffer.allocate(ManifestFile.OPENING_SIZE)
                    .order(ByteOrder.nativeOrder())
                    .put(opening);
            boolean basicMode = fields.getShort(MODE_OFFSET) == 0;
            return new RuntimeLog(
                    path,
                    Files.size(path),
                    ManifestFile.openingOf(ByteSource.of(path.toString(), opening)),
                    basicMode,
                    fields.getLong(RATE_OFFSET),
                    basicMode ? fields.getInt(PROCESS_OFFSET) : 0);
        }
    }

    boolean hasRecords() {
        return opening.length() == 2 * ManifestFile.OPENING_SIZE;
    }

    /** The last part of the program's {@code argv[0]}. */
    String program() {
        String name = String.valueOf(path.getFileName());
        return name.substring(PREFIX.length(), Math.max(name.lastIndexOf('.'), PREFIX.length()));
    }
}
