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

    private StringSearch() {}

    /** The offsets at which the name can be read. */
    public static IntHashSet offsets(ByteSource strings, String name) {
        return offsetsOfPrefixes(strings, List.of(name + '\0'));
    }

    /** The offsets at which a name with one of these beginnings can be read. */
    static IntHashSet offsetsOfPrefixes(ByteSource strings, List<String> prefixes) {
        IntHashSet offsets = new IntHashSet();
        for (String prefix : prefixes) {
            search(strings, prefix.getBytes(UTF_8), offsets);
        }
        return offsets;
    }

    /** Horspool's search: most bytes are never looked at, while indexOf would stop at each of the many underscores. */
    private static void search(ByteSource strings, byte[] wanted, IntHashSet offsets) {
        int last = wanted.length - 1;
        int[] steps = new int[256];
        Arrays.fill(steps, wanted.length);
        for (int i = 0; i < last; i++) {
            steps[wanted[i] & 0xff] = last - i;
        }
        byte[] chunk = new byte[(int) Math.min(CHUNK + last, strings.size())];
        for (long start = 0; start < strings.size() && offsets.size() < MAX_MATCHES; start += CHUNK) {
            int length = (int) Math.min(chunk.length, strings.size() - start);
            strings.read(start, chunk, 0, length);
            for (int end = last; end < length; end += steps[chunk[end] & 0xff]) {
                if (chunk[end] == wanted[last] && Arrays.equals(chunk, end - last, end, wanted, 0, last)) {
                    offsets.add((int) (start + end - last));
                }
            }
        }
    }
}
