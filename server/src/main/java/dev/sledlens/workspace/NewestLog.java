package dev.sledlens.workspace;

import dev.sledlens.bytes.FileStamp;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the log of the last run. */
final class NewestLog {
    private NewestLog() {}

    /** Null if none of the files exists. Of equally new ones, the first. */
    static @Nullable Path of(List<Path> files) {
        Path newest = null;
        FileStamp newestStamp = null;
        for (Path file : files) {
            FileStamp stamp = FileStamp.find(file);
            if (stamp != null && (newestStamp == null || stamp.modified().compareTo(newestStamp.modified()) > 0)) {
                newest = file;
                newestStamp = stamp;
            }
        }
        return newest;
    }
}
