package dev.sledlens.bytes;

import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Bytes that any thread can read by position: a file, a part of one, or memory. */
public interface ByteSource {
    /** What errors call these bytes, such as {@code build/app: .debug_info}. */
    String name();

    long size();

    /** Fills part of an array. The caller has checked the range with {@link #require}. */
    void read(long offset, byte[] into, int at, int length);

    /** The file, if these bytes are all of one. */
    default @Nullable Path path() {
        return null;
    }

    /** Ties a temporary file's life to the file that holds these bytes. Bytes in memory leave it to the collector. */
    default void closeAlong(TemporaryBytes other) {}

    /** Refuses a range that does not lie inside this source. */
    default void require(long offset, long length) {
        if (offset < 0 || length < 0 || length > size() - offset) {
            String needed = length == 0
                    ? "this offset is referred to"
                    : Long.toUnsignedString(length) + " bytes are needed here";
            throw new BadInputException(
                    name(),
                    offset,
                    "truncated or damaged: " + needed + ", but it ends at 0x" + Long.toHexString(size()));
        }
    }

    default byte[] bytes(long offset, int length) {
        require(offset, length);
        byte[] bytes = new byte[length];
        read(offset, bytes, 0, length);
        return bytes;
    }

    /** A range of this source that counts its offsets from 0. The label, unless empty, is added to its name. */
    default ByteSource slice(String label, long offset, long length) {
        Slice slice = new Slice(this, label, offset, length);
        if (offset < 0 || length < 0 || length > size() - offset) {
            throw new BadInputException(slice.name(), offset, "truncated or damaged: it runs past the end of its file");
        }
        return slice;
    }

    /** Reads these bytes from start to end, for a decoder that takes a stream. */
    default InputStream stream() {
        return new ByteSourceStream(this);
    }

    static ByteSource of(String name, byte[] bytes) {
        return new MemoryBytes(name, bytes);
    }
}
