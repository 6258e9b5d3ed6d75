package dev.sledlens.workspace;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The versions of a source file that were seen on disk. One of them is usually the one that was compiled. */
final class History {
    private static final int MAX_VERSIONS = 32;
    private static final long MAX_BYTES = 16 << 20;
    private static final int MAX_COMPILED = 4;

    /** The real path. */
    final Path file;

    /** Newest first. */
    private final List<Version> versions = new ArrayList<>();

    /** Those that a binary was last found to be built from: they stay, however many saves follow. */
    private final List<Version> compiled = new ArrayList<>();

    History(Path file) {
        this.file = file;
    }

    /** Notes and returns what is on disk now. */
    synchronized @Nullable Version observe(@Nullable SourceText inEditor) {
        FileStamp stamp = FileStamp.find(file);
        if (!versions.isEmpty() && versions.get(0).stamp.equals(stamp)) {
            return versions.get(0);
        }
        Version read = Version.read(file);
        if (read == null) {
            return null;
        }
        Version now = inEditor == null ? read : read.asDecodedIn(inEditor);
        versions.add(0, now);
        for (int i = versions.size() - 1; i > 0 && (versions.size() > MAX_VERSIONS || memory() > MAX_BYTES); i--) {
            if (!compiled.contains(versions.get(i))) {
                versions.remove(i);
            }
        }
        return now;
    }

    synchronized @Nullable SourceText withChecksum(String md5) {
        for (Version version : versions) {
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
        for (Version version : versions) {
            boolean first = version.equals(versions.get(versions.size() - 1));
            boolean inTime = version.stamp.modified().compareTo(linked) <= 0
                    || (first && (version.wasCopiedAlong(linked) || ofCheckout.test(version.stamp.modified())));
            if (inTime && fits.test(version.text)) {
                return keep(version);
            }
        }
        return null;
    }

    synchronized long memory() {
        long bytes = 0;
        for (Version version : versions) {
            bytes += version.memory();
        }
        return bytes;
    }

    private SourceText keep(Version version) {
        compiled.remove(version);
        compiled.add(0, version);
        if (compiled.size() > MAX_COMPILED) {
            compiled.remove(MAX_COMPILED);
        }
        return version.text;
    }
}
