package dev.sledlens.trace;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.OpenFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.Consumer;

/** The bytes of a log that were read, known by their two ends. Those hold times, which no other run shares. */
final class LogExtent {
    private static final int SAMPLE_SIZE = 4096;

    private final long size;
    private final byte[] head;
    private final byte[] tail;
    private final Consumer<Consumer<ByteSource>> opener;

    private LogExtent(ByteSource source, Consumer<Consumer<ByteSource>> opener) {
        int length = (int) Math.min(source.size(), SAMPLE_SIZE);
        this.size = source.size();
        this.head = source.bytes(0, length);
        this.tail = source.bytes(size - length, length);
        this.opener = opener;
    }

    /** Of a file it keeps only the path, so the file may be closed. */
    static LogExtent of(ByteSource source) {
        Path path = source.path();
        if (path == null) {
            return new LogExtent(source, reader -> reader.accept(source));
        }
        return new LogExtent(source, reader -> {
            try (OpenFile file = OpenFile.growing(path)) {
                reader.accept(file);
            }
        });
    }

    /** Whether a source is this log, as it was or grown. */
    boolean isStartOf(ByteSource source) {
        return source.size() >= size
                && Arrays.equals(head, source.bytes(0, head.length))
                && Arrays.equals(tail, source.bytes(size - tail.length, tail.length));
    }

    /** Gives the same bytes again, without any that were added since. */
    void readAgain(Consumer<ByteSource> reader) {
        opener.accept(source -> {
            if (!isStartOf(source)) {
                throw new BadInputException(
                        source.name(), "the log has been replaced since it was read; load it again");
            }
            reader.accept(source.slice("", 0, size));
        });
    }
}
