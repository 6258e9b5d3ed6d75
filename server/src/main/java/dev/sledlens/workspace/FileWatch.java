package dev.sledlens.workspace;

import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileStamp;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Notices, by polling their stamps, when some files have changed and then stood still. */
final class FileWatch {
    private static final long REST_MILLIS = 100;
    private static final int MAX_WAITS = 10;

    private Map<Path, @Nullable FileStamp> loaded = Map.of();
    private Map<Path, @Nullable FileStamp> lastSeen = Map.of();

    /** Call this before the files are read, so that a change during the read is noticed too. */
    void loading(Collection<Path> files) {
        loaded = stamps(files);
        lastSeen = loaded;
    }

    /** Goes on with these files. Those that the read turned up are in {@code asRead}, as they were then. */
    void loaded(Collection<Path> files, Map<Path, @Nullable FileStamp> asRead) {
        Map<Path, @Nullable FileStamp> all = new HashMap<>(asRead);
        all.putAll(loaded);
        all.keySet().retainAll(files);
        loaded = all;
    }

    /** The files to watch may differ from call to call, and that is a change too. */
    boolean hasSettledChange(Collection<Path> files) {
        Map<Path, @Nullable FileStamp> now = stamps(files);
        boolean settled = now.equals(lastSeen);
        lastSeen = now;
        return settled && !now.equals(loaded);
    }

    /** Whether the last {@link #hasSettledChange} saw a change, settled or not. */
    boolean sawChange() {
        return !lastSeen.equals(loaded);
    }

    /** Whether a file is not as it was loaded, settled or not. */
    boolean hasChange() {
        return !stamps(loaded.keySet()).equals(loaded);
    }

    /** Waits until a file that is being written stands still. Its two halves may be of two builds until then. */
    static void awaitRest(Path file) {
        FileStamp stamp = FileStamp.find(file);
        for (int waits = 0;
                stamp != null && System.currentTimeMillis() - stamp.modified().toMillis() < REST_MILLIS;
                waits++) {
            if (waits == MAX_WAITS) {
                throw new FileChangedException(file);
            }
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(REST_MILLIS));
            FileStamp before = stamp;
            stamp = FileStamp.find(file);
            // Another machine's clock may date it in the future.
            if (before.equals(stamp)) {
                return;
            }
        }
    }

    private static Map<Path, @Nullable FileStamp> stamps(Collection<Path> files) {
        Map<Path, @Nullable FileStamp> stamps = new HashMap<>();
        for (Path file : files) {
            stamps.put(file, FileStamp.find(file));
        }
        return stamps;
    }
}
