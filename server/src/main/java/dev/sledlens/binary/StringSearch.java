package dev.sledlens.binary;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntHashSet;
import dev.sledlens.bytes.ByteSource;
import java.util.Arrays;
import java.util.List;

/**
 * Finds names in a string table by one scan, which is far quicker than reading each symbol's name. A name may be the
 * tail of a longer one. Offsets are cast to int, as in a symbol.
 */
public final class StringSearch {
    private static final int CHUNK = 64 * 1024;
    private static final int MAX_MATCHES = 1 << 16;

    private final byte[][] wanted;
    private final int shortest;
    private final int longest;

    // By byte, and for as much of each wanted text as the shortest has.
    private final int[] steps = new int[256];
    private final boolean[] isFirst = new boolean[256];
    private final boolean[] isLast = new boolean[256];

    private StringSearch(List<String> texts) {
        wanted = new byte[texts.size()][];
        int least = Integer.MAX_VALUE;
        int most = 0;
        for (int i = 0; i < wanted.length; i++) {
            wanted[i] = texts.get(i).getBytes(UTF_8);
            least = Math.min(least, wanted[i].length);
            most = Math.max(most, wanted[i].length);
        }
        shortest = least;
        longest = most;
        Arrays.fill(steps, shortest);
        for (byte[] text : wanted) {
            isFirst[text[0] & 0xff] = true;
            isLast[text[shortest - 1] & 0xff] = true;
            for (int i = 0; i < shortest - 1; i++) {
                steps[text[i] & 0xff] = Math.min(steps[text[i] & 0xff], shortest - 1 - i);
            }
        }
    }

    /** The offsets at which the name can be read. */
    public static IntHashSet offsets(ByteSource strings, String name) {
        return offsetsOfPrefixes(strings, List.of(name + '\0'));
    }

    /** The offsets at which a name with one of these beginnings can be read. */
    static IntHashSet offsetsOfPrefixes(ByteSource strings, List<String> prefixes) {
        IntHashSet offsets = new IntHashSet();
        if (!prefixes.isEmpty()) {
            new StringSearch(prefixes).search(strings, offsets);
        }
        return offsets;
    }

    private void search(ByteSource strings, IntHashSet offsets) {
        byte[] chunk = new byte[(int) Math.min(CHUNK + longest, strings.size())];
        for (long start = 0; start < strings.size() && offsets.size() < MAX_MATCHES; start += CHUNK) {
            int length = (int) Math.min(chunk.length, strings.size() - start);
            strings.read(start, chunk, 0, length);
            for (int at = nextCandidate(chunk, 0, length); at >= 0; at = nextCandidate(chunk, at + 1, length)) {
                for (byte[] text : wanted) {
                    if (at + text.length <= length
                            && chunk[at + text.length - 1] == text[text.length - 1]
                            && Arrays.equals(chunk, at, at + text.length, text, 0, text.length)) {
                        offsets.add((int) (start + at));
                    }
                }
            }
        }
    }

    /** Horspool's search: most bytes are never looked at, while indexOf would stop at each of the many underscores. */
    private int nextCandidate(byte[] chunk, int from, int length) {
        int last = shortest - 1;
        for (int end = from + last; end < length; end += steps[chunk[end] & 0xff]) {
            if (isLast[chunk[end] & 0xff] && isFirst[chunk[end - last] & 0xff]) {
                return end - last;
            }
        }
        return -1;
    }
}
