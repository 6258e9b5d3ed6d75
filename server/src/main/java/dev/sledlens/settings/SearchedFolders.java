package dev.sledlens.settings;

import dev.sledlens.bytes.FileStamp;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The folders that a glob's search went through. Until one of them changes, it would find the same files again. */
final class SearchedFolders {
    /** The most folders that one check looks at. */
    private static final int SHARE = 300;

    /** File times are as coarse as this, so a fresher folder may change again and keep its time. */
    private static final long SETTLE_MILLIS = 2_000;

    private record StampedFolder(Path path, @Nullable FileStamp stamp) {}

    private final List<StampedFolder> folders = new ArrayList<>();
    private boolean fresh;
    private int next;

    /** Reads a path's attributes, and keeps them if it is a folder or leads nowhere yet. */
    @Nullable
    BasicFileAttributes visit(Path path) {
        BasicFileAttributes attributes = attributes(path);
        if (attributes == null || attributes.isDirectory()) {
            folders.add(new StampedFolder(path, stamp(attributes)));
            fresh |= attributes != null
                    && Math.abs(System.currentTimeMillis()
                                    - attributes.lastModifiedTime().toMillis())
                            < SETTLE_MILLIS;
        }
        return attributes;
    }

    /** Checks the next share of the folders, round robin. */
    boolean mayHaveChanged() {
        boolean changed = fresh;
        for (int left = Math.min(SHARE, folders.size()); left > 0 && !changed; left--) {
            StampedFolder folder = folders.get(next);
            next = (next + 1) % folders.size();
            changed = !Objects.equals(folder.stamp(), stamp(attributes(folder.path())));
        }
        return changed;
    }

    private static @Nullable BasicFileAttributes attributes(Path path) {
        try {
            return Files.readAttributes(path, BasicFileAttributes.class);
        } catch (IOException absentOrLoop) {
            return null;
        }
    }

    private static @Nullable FileStamp stamp(@Nullable BasicFileAttributes attributes) {
        return attributes == null ? null : new FileStamp(attributes);
    }
}
