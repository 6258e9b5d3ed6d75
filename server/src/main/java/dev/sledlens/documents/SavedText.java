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
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A source file as it once stood on disk. */
public final class SavedText {
    /** Larger files are not read. SQLite's amalgamation has 9 MB. */
    static final int MAX_BYTES = 64 << 20;

    private static final Duration COPYING = Duration.ofSeconds(2);
    /** Takes in the letters and digits that follow, as the second byte of a character may look like one. */
    private static final Pattern BEYOND_ASCII = Pattern.compile("[^\\x00-\\x7F][^\\x00-\\x2F]*");

    public final SourceText text;
    final FileStamp stamp;
    private final boolean isEditorsText;
    /** Whether some bytes were not valid in the encoding that the text was read in. */
    private final boolean isUndecoded;

    private final FileTime created;
    private final byte[] bytes;
    private final Map<String, Boolean> checksums = new ConcurrentHashMap<>();

    private SavedText(SourceText text, boolean isEditorsText, FileStamp stamp, FileTime created, byte[] bytes) {
        this.created = created;
        this.text = text;
        this.isEditorsText = isEditorsText;
        isUndecoded = text.text().indexOf('\uFFFD') >= 0;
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
            return new SavedText(SourceText.of(new String(bytes, UTF_8)), false, stamp, created, bytes);
        } catch (IOException unreadable) {
            return null;
        }
    }

    /**
     * This version with the editor's text in place of its own, if that is the same file; else this version. The editor
     * knows the file's encoding and we do not. Its text also shares its parsed blocks with the edits that follow.
     */
    SavedText asShownIn(SourceText editor) {
        boolean same = isUndecoded ? differOnlyBeyondAscii(text, editor) : !isEditorsText && text.sameLines(editor);
        return same && !(isEditorsText && text.sameLines(editor))
                ? new SavedText(editor, true, stamp, created, bytes)
                : this;
    }

    private static boolean differOnlyBeyondAscii(SourceText first, SourceText second) {
        boolean same = first.lineCount() == second.lineCount();
        for (int line = 0; same && line < first.lineCount(); line++) {
            String one = first.line(line);
            String other = second.line(line);
            same = one.equals(other)
                    || BEYOND_ASCII
                            .matcher(one)
                            .replaceAll("?")
                            .equals(BEYOND_ASCII.matcher(other).replaceAll("?"));
        }
        return same;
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
