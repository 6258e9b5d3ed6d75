package dev.sledlens.bytes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What tells one state of a file from the next without reading it. */
public record FileStamp(long size, FileTime modified, @Nullable Object key) {
    public FileStamp(BasicFileAttributes attributes) {
        this(attributes.size(), attributes.lastModifiedTime(), attributes.fileKey());
    }

    /** The stamp of a regular file, or null where there is none. */
    public static @Nullable FileStamp find(Path file) {
        try {
            return of(file);
        } catch (BadInputException absent) {
            return null;
        }
    }

    /** Refuses all but a regular file, since opening a FIFO or a device can block for ever. */
    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            if (!attributes.isRegularFile()) {
                throw new BadInputException(
                        file.toString(),
                        attributes.isDirectory() ? "is a folder, not a file" : "is not a regular file");
            }
            return new FileStamp(attributes);
        } catch (IOException failure) {
            throw new BadInputException(file, failure);
        }
    }

    // Written out because the JVM takes 30 ms to link a record's generated methods, on the way to the first lens.
    @Override
    public boolean equals(Object other) {
        return other instanceof FileStamp stamp
                && size == stamp.size
                && modified.equals(stamp.modified)
                && Objects.equals(key, stamp.key);
    }

    @Override
    public int hashCode() {
        return modified.hashCode();
    }
}
