package dev.sledlens.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * An immutable text. Lines and columns count from 0, columns in UTF-16 units, and lines end as in LSP.
 *
 * <p>It is held in blocks of whole lines. An edit makes new blocks of those it touches and shares all others, along
 * with what was parsed from them, so the cost of a keystroke does not follow the size of the file.
 */
public final class SourceText {
    private static final String BOM = "\uFEFF";
    private static final int BLOCK_CHARS = 8192;

    private final List<TextBlock> blocks;
    private final int blockChars;
    /** The first line of each block, and then the number of lines. */
    private final int[] firstLines;

    private final long visibleLength;
    private final Map<Object, Object> cache = new ConcurrentHashMap<>(2);

    private SourceText(List<TextBlock> blocks, int blockChars) {
        this.blocks = blocks;
        this.blockChars = blockChars;
        firstLines = new int[blocks.size() + 1];
        long length = 0;
        for (int i = 0; i < blocks.size(); i++) {
            // A block's empty last line is the first line of the next block.
            firstLines[i + 1] = firstLines[i] + blocks.get(i).lineCount() - (i + 1 < blocks.size() ? 1 : 0);
            length += blocks.get(i).visibleLength();
        }
        visibleLength = length;
    }

    public static SourceText of(String text) {
        return of(text, BLOCK_CHARS);
    }

    static SourceText of(String text, int blockChars) {
        return new SourceText(BlockSplitter.split(withoutBom(text), blockChars), blockChars);
    }

    /** A copy of the whole text. */
    public String text() {
        return join(0, blocks.size());
    }

    /** At least 1: what follows the last line end is a line too. */
    public int lineCount() {
        return firstLines[blocks.size()];
    }

    /** A line without its end; empty if the text has no such line. */
    public String line(int line) {
        if (line < 0 || line >= lineCount()) {
            return "";
        }
        int block = blockOf(line);
        return blocks.get(block).line(line - firstLines[block]);
    }

    /** A column past the end of its line means that end, and a line past the last means the end of the text. */
    public SourceText edit(int startLine, int startColumn, int endLine, int endColumn, String replacement) {
        int first = blockOf(Math.min(startLine, endLine));
        int end = blockOf(Math.max(startLine, endLine)) + 1;
        // The edit may turn the CR that ends the block above into a CRLF.
        first -= first > 0 && blocks.get(first - 1).text().endsWith("\r") ? 1 : 0;
        TextBlock old = end - first == 1 ? blocks.get(first) : new TextBlock(join(first, end));
        int from = old.offset(startLine - firstLines[first], startColumn);
        int to = old.offset(endLine - firstLines[first], endColumn);
        String edited = old.text().substring(0, Math.min(from, to))
                + replacement
                + old.text().substring(Math.max(from, to));
        List<TextBlock> all = new ArrayList<>(blocks.subList(0, first));
        all.addAll(BlockSplitter.split(first == 0 ? withoutBom(edited) : edited, blockChars));
        all.addAll(blocks.subList(end, blocks.size()));
        return new SourceText(all, blockChars);
    }

    /** Whether the texts differ in their line ends at most. */
    public boolean sameLines(SourceText other) {
        if (blocks.equals(other.blocks)) {
            return true;
        }
        boolean same = lineCount() == other.lineCount() && visibleLength == other.visibleLength;
        for (int line = 0; same && line < lineCount(); line++) {
            int block = blockOf(line);
            int otherBlock = other.blockOf(line);
            if (line == firstLines[block]
                    && line == other.firstLines[otherBlock]
                    && blocks.get(block)
                            .text()
                            .equals(other.blocks.get(otherBlock).text())) {
                line = firstLines[block + 1] - 1;
            } else {
                same = sameLine(line, other, line);
            }
        }
        return same;
    }

    /** Whether the text in UTF-8 has this MD5: as it is, with LF or with CRLF, and with or without a BOM. */
    public boolean hasChecksum(byte[] md5) {
        return cached(Checksums.class, Checksums.class, () -> new Checksums(text().getBytes(UTF_8)))
                .contains(md5);
    }

    /** The same for the bytes of a file in any encoding. */
    public static boolean hasChecksum(byte[] fileBytes, byte[] md5) {
        return Arrays.equals(Checksums.md5(fileBytes), md5) || new Checksums(fileBytes).contains(md5);
    }

    /** A value computed from this text once for each key. */
    <T> T cached(Object key, Class<T> type, Supplier<T> compute) {
        Object known = cache.get(key);
        return type.cast(known != null ? known : cache.computeIfAbsent(key, unused -> compute.get()));
    }

    List<TextBlock> blocks() {
        return blocks;
    }

    int firstLineOf(int block) {
        return firstLines[block];
    }

    boolean sameLine(int line, SourceText other, int otherLine) {
        int block = blockOf(line);
        int otherBlock = other.blockOf(otherLine);
        return blocks.get(block)
                .sameLine(
                        line - firstLines[block],
                        other.blocks.get(otherBlock),
                        otherLine - other.firstLines[otherBlock]);
    }

    /** The {@link String#hashCode} of each line. */
    int[] lineHashes() {
        return cached(int[].class, int[].class, () -> {
            int[] hashes = new int[lineCount()];
            for (int i = 0; i < blocks.size(); i++) {
                System.arraycopy(
                        blocks.get(i).lineHashes(), 0, hashes, firstLines[i], firstLines[i + 1] - firstLines[i]);
            }
            return hashes;
        });
    }

    /** The first block for a line before the text, and the last for one after it. */
    private int blockOf(int line) {
        int found = Arrays.binarySearch(firstLines, 0, blocks.size(), line);
        return found >= 0 ? found : Math.max(-found - 2, 0);
    }

    private String join(int firstBlock, int endBlock) {
        return String.join(
                "",
                blocks.subList(firstBlock, endBlock).stream()
                        .map(TextBlock::text)
                        .toList());
    }

    private static String withoutBom(String text) {
        return text.startsWith(BOM) ? text.substring(1) : text;
    }
}
