package dev.sledlens.documents;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The versions of a source file that were seen on disk. One of them is usually the one that was compiled. */
final class SaveHistory {
    private static final int MAX_VERSIONS = 32;
    private static final long MAX_BYTES = 16 << 20;
    private static final int MAX_COMPILED = 4;

    /** The real path. */
    final Path file;

    /** Newest first. */
    private final List<SavedText> versions = new ArrayList<>();

    /** Those that a binary was last found to be built from: they stay, however many saves follow. */
    private final List<SavedText> compiled = new ArrayList<>();

    /** Read without the lock, which is held while the disk is read. */
    private volatile long memory;

    SaveHistory(Path file) {
        this.file = file;
    }

    /** Notes and returns what is on disk now. */
    synchronized @Nullable SavedText observe(@Nullable SourceText inEditor) {
        FileStamp stamp = FileStamp.find(file);
        if (!versions.isEmpty() && versions.get(0).stamp.equals(stamp)) {
            SavedText known = versions.get(0);
            SavedText shown = inEditor == null ? known : known.asShownIn(inEditor);
            versions.set(0, shown);
            Collections.replaceAll(compiled, known, shown);
            return shown;
        }
        SavedText read = SavedText.read(file);
        if (read == null) {
            return null;
        }
        SavedText now = inEditor == null ? read : read.asShownIn(inEditor);
        versions.add(0, now);
        memory += now.memory();
        for (int i = versions.size() - 1; i > 0 && (versions.size() > MAX_VERSIONS || memory() > MAX_BYTES); i--) {
            if (!compiled.contains(versions.get(i))) {
                memory -= versions.remove(i).memory();
            }
        }
        return now;
    }

    synchronized @Nullable SourceText withChecksum(String md5) {
        for (SavedText version : versions) {
            if (version.hasChecksum(md5)) {
                return keep(version);
            }
        }
        return null;
    }

    /**
     * The last that was saved before a binary was linked and that fits it: one may be saved while a build runs.
     *
     * @param ofCheckout whether a later time is only that of a checkout
     */
    synchronized @Nullable SourceText asOf(
            FileTime linked, Predicate<FileTime> ofCheckout, Predicate<SourceText> fits) {
        for (SavedText version : versions) {
            boolean first = version.equals(versions.get(versions.size() - 1));
            boolean inTime = version.stamp.modified().compareTo(linked) <= 0
                    || (first && (version.wasCopiedAlong(linked) || ofCheckout.test(version.stamp.modified())));
            if (inTime && fits.test(version.text)) {
                return keep(version);
            }
        }
        return null;
    }

    long memory() {
        return memory;
    }

    private SourceText keep(SavedText version) {
        compiled.remove(version);
        compiled.add(0, version);
        if (compiled.size() > MAX_COMPILED) {
            compiled.remove(MAX_COMPILED);
        }
        return version.text;
    }
}
