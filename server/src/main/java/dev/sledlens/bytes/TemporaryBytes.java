package dev.sledlens.bytes;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Bytes too many for the heap, in a temporary file that is gone once it is closed or the process ends. */
public final class TemporaryBytes implements ByteSource, AutoCloseable {
    private final String name;
    private final Path file;
    private final FileChannel channel;
    private long size;

    public TemporaryBytes(String name) {
        this.name = name;
        try {
            this.file = Files.createTempFile("sledlens", null);
            this.channel = FileChannel.open(
                    file, StandardOpenOption.READ, StandardOpenOption.WRITE, StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException failure) {
            throw noRoom(name, failure);
        }
    }

    /** For the one thread that fills it before any reads. */
    public void append(byte[] bytes, int from, int count) {
        try {
            for (ByteBuffer buffer = ByteBuffer.wrap(bytes, from, count); buffer.hasRemaining(); ) {
                size += channel.write(buffer);
            }
        } catch (IOException failure) {
            throw noRoom(name, failure);
        }
    }

    /** Appends the start of another file, or less if that has been cut short. */
    void append(FileChannel from, long count) {
        try {
            for (long done = 0, step = 1; done < count && step > 0; done += step, size += step) {
                step = from.transferTo(done, count - done, channel);
            }
        } catch (IOException failure) {
            throw noRoom(name, failure);
        }
    }

    private static BadInputException noRoom(String name, IOException failure) {
        return new BadInputException(
                name,
                "needs a temporary file in " + System.getProperty("java.io.tmpdir") + ", which cannot be written ("
                        + failure.getMessage() + "); name another folder with -Djava.io.tmpdir");
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        OpenFile.readFully(file, channel, offset, ByteBuffer.wrap(into, at, length));
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException ignored) {
            // The contents are no longer wanted.
        }
    }
}
