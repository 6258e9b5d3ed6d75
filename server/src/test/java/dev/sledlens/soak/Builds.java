package dev.sledlens.soak;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** What build tools do to a binary, with the builds of testdata/edits. */
record Builds(Path binary) {
    /** A smaller file would be read into memory at once, and never again. */
    private static final int PADDED_SIZE = 5 << 20;

    private static final int PIECE = 512;

    static void pause(int millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** As lld does. */
    void relink(String build) throws IOException {
        Path output = Files.write(binary.resolveSibling(".output"), Arrays.copyOf(bytes(build), PADDED_SIZE));
        Files.move(output, binary, ATOMIC_MOVE);
    }

    /** Piece by piece and without truncating, so that the file is a mix of two builds for a while. */
    void overwrite(String build) throws IOException {
        byte[] bytes = bytes(build);
        try (FileChannel file = FileChannel.open(binary, CREATE, WRITE)) {
            for (int at = 0; at < bytes.length; at += PIECE) {
                file.write(ByteBuffer.wrap(bytes, at, Math.min(PIECE, bytes.length - at)), at);
                pause(2);
            }
            file.write(ByteBuffer.allocate(1), PADDED_SIZE - 1);
        }
    }

    void truncate(int size) throws IOException {
        try (FileChannel file = FileChannel.open(binary, CREATE, WRITE)) {
            file.truncate(size);
        }
    }

    private static byte[] bytes(String build) throws IOException {
        return Files.readAllBytes(TestData.path("edits/" + build));
    }
}
