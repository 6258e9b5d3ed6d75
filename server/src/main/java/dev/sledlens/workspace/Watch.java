package dev.sledlens.workspace;

import dev.sledlens.bytes.FileStamp;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Notices, by polling their stamps, when some files have changed and then stood still. */
final class Watch {
    private Map<Path, @Nullable FileStamp> loaded = Map.of();
    private Map<Path, @Nullable FileStamp> lastSeen = Map.of();

    /** Call this before the files are read, so that a change during the read is noticed too. */
    void loading(Collection<Path> files) {
        loaded = stamps(files);
        lastSeen = loaded;
    }

    /** Adds files that turned out to be needed, as they were when they were read. */
    void loaded(Map<Path, @Nullable FileStamp> more) {
        Map<Path, @Nullable FileStamp> all = new HashMap<>(more);
        all.putAll(loaded);
        loaded = all;
    }

    /** The files to watch may differ from call to call, and that is a change too. */
    boolean hasSettledChange(Collection<Path> files) {
        Map<Path, @Nullable FileStamp> now = stamps(files);
        boolean settled = now.equals(lastSeen);
        lastSeen = now;
        return settled && !now.equals(loaded);
    }

    private static Map<Path, @Nullable FileStamp> stamps(Collection<Path> files) {
        Map<Path, @Nullable FileStamp> stamps = new HashMap<>();
        for (Path file : files) {
            stamps.put(file, FileStamp.find(file));
        }
        return stamps;
    }
}
