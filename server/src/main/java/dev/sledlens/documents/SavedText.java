package dev.sledlens.documents;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.FileStamp;
import dev.sledlens.source.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A source file as it once stood on disk. */
public final class SavedText {
    /** Larger files are not read. SQLite's amalgamation has 9 MB. */
    static final int MAX_BYTES = 64 << 20;

    private static final Duration COPYING = Duration.ofSeconds(2);

    public final SourceText text;
    final FileStamp stamp;
    private final FileTime created;
    private final byte[] bytes;
    private final Map<String, Boolean> checksums = new ConcurrentHashMap<>();

    private SavedText(SourceText text, FileStamp stamp, FileTime created, byte[] bytes) {
        this.created = created;
        this.text = text;
        this.stamp = stamp;
        this.bytes = bytes;
    }

    public static @Nullable SavedText read(Path file) {
        FileStamp stamp = FileStamp.find(file);
        if (stamp == null || stamp.size() > MAX_BYTES) {
            return null;
        }
        try {
            byte[] bytes = Files.readAllBytes(file);
            FileTime created =
                    Files.readAttributes(file, BasicFileAttributes.class).creationTime();
            return new SavedText(SourceText.of(new String(bytes, UTF_8)), stamp, created, bytes);
        } catch (IOException unreadable) {
            return null;
        }
    }

    /** The editor knows the file's encoding and we do not, so its text stands if only letters beyond ASCII differ. */
    SavedText asDecodedIn(SourceText editor) {
        boolean undecoded = text.text().indexOf('\uFFFD') >= 0;
        return undecoded && ascii(text).equals(ascii(editor)) ? new SavedText(editor, stamp, created, bytes) : this;
    }

    private static String ascii(SourceText text) {
        return text.text().replaceAll("[^\\n -~]", "");
    }

    /** A clone or a copy of a tree makes its files in any order, so a source can be a moment newer than its binary. */
    boolean wasCopiedAlong(FileTime binaryWritten) {
        return created.compareTo(binaryWritten) >= 0
                && stamp.modified()
                        .toInstant()
                        .isBefore(binaryWritten.toInstant().plus(COPYING));
    }

    public boolean hasChecksum(String md5) {
        return checksums.computeIfAbsent(
                md5, unused -> SourceText.hasChecksum(bytes, HexFormat.of().parseHex(md5)));
    }

    long memory() {
        return 3L * bytes.length;
    }
}
