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
    private static final int PAIRS = 1 << 11;
    private static final int MAX_MATCHES = 1 << 16;

    private final byte[][] wanted;
    private final int shortest;
    private final int longest;

    /** 1, or 0 if a text has only one byte, which then makes a pair with itself. */
    private final int pairSpan;

    /** By {@link #pairAt}: how far on a text can end at the earliest, counting as much of each as the shortest has. */
    private final int[] steps = new int[PAIRS];

    private final boolean[] isLast = new boolean[PAIRS];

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
        pairSpan = Math.min(shortest - 1, 1);
        Arrays.fill(steps, shortest - pairSpan);
        for (byte[] text : wanted) {
            isLast[pairAt(text, shortest - 1)] = true;
            for (int end = pairSpan; end < shortest - 1; end++) {
                steps[pairAt(text, end)] = Math.min(steps[pairAt(text, end)], shortest - 1 - end);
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

    /** Horspool's search, on pairs of bytes since single letters are too common. Most bytes are never looked at. */
    private int nextCandidate(byte[] chunk, int from, int length) {
        for (int end = from + shortest - 1; end < length; ) {
            int pair = pairAt(chunk, end);
            if (isLast[pair]) {
                return end - shortest + 1;
            }
            end += steps[pair];
        }
        return -1;
    }

    /** A hash of the two bytes that end at an index. */
    private int pairAt(byte[] bytes, int end) {
        return (bytes[end - pairSpan] << 5 ^ bytes[end]) & (PAIRS - 1);
    }
}
