package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.TemporaryBytes;
import org.jspecify.annotations.Nullable;

/** Takes what a section decompresses to: into memory if it is small, or else into a temporary file. */
final class Decompressed implements AutoCloseable {
    /** The largest section that is held in memory, in bytes. */
    static final int MAX_IN_MEMORY = 32 << 20;

    private final ByteSource stored;
    private final Cursor input;
    private final long size;
    private final byte[] memory;
    private @Nullable TemporaryBytes file;
    private long written;

    /** {@code input} tells an error's offset. */
    Decompressed(ByteSource stored, Cursor input, long size) {
        this.stored = stored;
        this.input = input;
        this.size = size;
        if (size > MAX_IN_MEMORY) {
            this.memory = new byte[0];
            this.file = new TemporaryBytes(stored.name());
        } else {
            Memory.require(stored.name(), size);
            this.memory = new byte[(int) size];
        }
    }

    long missing() {
        return size - written;
    }

    void write(byte[] bytes, int from, int count) {
        if (count > missing()) {
            throw input.error("damaged: it decompresses to more than its header says");
        }
        if (file == null) {
            System.arraycopy(bytes, from, memory, (int) written, count);
        } else {
            file.append(bytes, from, count);
        }
        written += count;
    }

    ByteSource finish() {
        if (missing() > 0) {
            throw input.error("damaged: it decompresses to less than its header says");
        }
        TemporaryBytes result = file;
        if (result == null) {
            return ByteSource.of(stored.name(), memory);
        }
        file = null;
        stored.closeAlong(result);
        return result;
    }

    @Override
    public void close() {
        if (file != null) {
            file.close();
        }
    }
}
