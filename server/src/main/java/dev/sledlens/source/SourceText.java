package dev.sledlens.source;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An immutable text. Lines and columns count from 0, columns in UTF-16 units, and lines end as in LSP. */
public final class SourceText {
    private static final String BOM = "\uFEFF";
    private static final byte[] UTF_8_BOM = BOM.getBytes(UTF_8);

    private final String text;
    private final int[] lineStarts;
    private volatile byte @Nullable [][] checksums;
    private final Map<Object, Object> cache = new ConcurrentHashMap<>(2);

    private SourceText(String text) {
        this.text = text;
        IntArrayList starts = new IntArrayList();
        starts.add(0);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                starts.add(i + 1);
            }
        }
        lineStarts = starts.toArray();
    }

    public static SourceText of(String text) {
        return new SourceText(text.startsWith(BOM) ? text.substring(1) : text);
    }

    public String text() {
        return text;
    }

    /** At least 1: what follows the last line end is a line too. */
    public int lineCount() {
        return lineStarts.length;
    }

    /** A line without its end; empty if the text has no such line. */
    public String line(int line) {
        return line < 0 || line >= lineCount() ? "" : text.substring(lineStarts[line], lineEnd(line));
    }

    /** A column past the end of its line means that end, and a line past the last means the end of the text. */
    public SourceText edit(int startLine, int startColumn, int endLine, int endColumn, String replacement) {
        int start = offset(startLine, startColumn);
        int end = offset(endLine, endColumn);
        return of(text.substring(0, Math.min(start, end)) + replacement + text.substring(Math.max(start, end)));
    }

    /** Whether the texts differ in their line ends at most. */
    public boolean sameLines(SourceText other) {
        if (text.equals(other.text)) {
            return true;
        }
        boolean same = lineCount() == other.lineCount();
        for (int line = 0; same && line < lineCount(); line++) {
            same = sameLine(line, other, line);
        }
        return same;
    }

    /** Whether the text in UTF-8 has this MD5: as it is, with LF or with CRLF, and with or without a BOM. */
    public boolean hasChecksum(byte[] md5) {
        byte[][] known = checksums;
        if (known == null) {
            known = checksumsOf(text.getBytes(UTF_8));
            checksums = known;
        }
        return contains(known, md5);
    }

    /** The same for the bytes of a file in any encoding. */
    public static boolean hasChecksum(byte[] fileBytes, byte[] md5) {
        return Arrays.equals(newMd5().digest(fileBytes), md5) || contains(checksumsOf(fileBytes), md5);
    }

    /** A value computed from this text once for each key, so that a compiled text is not parsed at each keystroke. */
    <T> T cached(Object key, Class<T> type, Supplier<T> compute) {
        return type.cast(cache.computeIfAbsent(key, unused -> compute.get()));
    }

    boolean sameLine(int line, SourceText other, int otherLine) {
        int length = lineEnd(line) - lineStarts[line];
        return length == other.lineEnd(otherLine) - other.lineStarts[otherLine]
                && text.regionMatches(lineStarts[line], other.text, other.lineStarts[otherLine], length);
    }

    int offset(int line, int column) {
        if (line < 0) {
            return 0;
        }
        return line >= lineCount()
                ? text.length()
                : lineStarts[line] + Math.min(Math.max(column, 0), lineEnd(line) - lineStarts[line]);
    }

    int lineAt(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found : -found - 2;
    }

    int columnAt(int offset) {
        return offset - lineStarts[lineAt(offset)];
    }

    int lineEnd(int line) {
        if (line + 1 == lineCount()) {
            return text.length();
        }
        int next = lineStarts[line + 1];
        return text.startsWith("\r\n", next - 2) ? next - 2 : next - 1;
    }

    /** The characters that end this line or, for the last one, the line before it. */
    String lineEnding(int line) {
        int ended = Math.min(line, lineCount() - 2);
        return ended < 0 ? "\n" : text.substring(lineEnd(ended), lineStarts[ended + 1]);
    }

    private static boolean contains(byte[][] checksums, byte[] md5) {
        for (byte[] checksum : checksums) {
            if (Arrays.equals(checksum, md5)) {
                return true;
            }
        }
        return false;
    }

    private static byte[][] checksumsOf(byte[] bytes) {
        int skipped = Arrays.equals(bytes, 0, Math.min(3, bytes.length), UTF_8_BOM, 0, 3) ? 3 : 0;
        // Latin-1 keeps every byte as it is.
        String asItIs = new String(bytes, skipped, bytes.length - skipped, ISO_8859_1);
        String withLf = asItIs.replace("\r\n", "\n").replace('\r', '\n');
        String[] forms = {asItIs, withLf, withLf.replace("\n", "\r\n")};
        byte[][] checksums = new byte[2 * forms.length][];
        MessageDigest md5 = newMd5();
        for (int i = 0; i < forms.length; i++) {
            byte[] form = forms[i].getBytes(ISO_8859_1);
            checksums[2 * i] = md5.digest(form);
            md5.update(UTF_8_BOM);
            checksums[2 * i + 1] = md5.digest(form);
        }
        return checksums;
    }

    private static MessageDigest newMd5() {
        try {
            return MessageDigest.getInstance("MD5");
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException("every Java platform has MD5", impossible);
        }
    }
}
