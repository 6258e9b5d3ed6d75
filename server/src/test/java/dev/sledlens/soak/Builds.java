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
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** What build tools do to a binary, with the builds of testdata/edits. */
record Builds(Path binary, long size) {
    /** Too large to be held in memory, so the server copies it aside. */
    static final long MEDIUM = 5 << 20;

    /** Too large for that too, so the server reads it in place. */
    static final long LARGE = 129 << 20;

    private static final int PIECE = 512;

    static void pause(int millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    /** As lld does. */
    void relink(String build) throws IOException {
        Path output = Files.write(binary.resolveSibling(".output"), bytes(build));
        try (FileChannel file = FileChannel.open(output, WRITE)) {
            file.write(ByteBuffer.allocate(1), size - 1);
        }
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
            file.write(ByteBuffer.allocate(1), size - 1);
        }
    }

    void truncate(int length) throws IOException {
        try (FileChannel file = FileChannel.open(binary, CREATE, WRITE)) {
            file.truncate(length);
        }
    }

    private static byte[] bytes(String build) throws IOException {
        return Files.readAllBytes(TestData.path("edits/" + build));
    }
}
