package dev.sledlens.binary;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntHashSet;
import dev.sledlens.bytes.ByteSource;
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
            search(strings, new String(prefix.getBytes(UTF_8), ISO_8859_1), offsets);
        }
        return offsets;
    }

    private static void search(ByteSource strings, String wanted, IntHashSet offsets) {
        byte[] chunk = new byte[(int) Math.min(CHUNK + wanted.length(), strings.size())];
        for (long start = 0; start < strings.size() && offsets.size() < MAX_MATCHES; start += CHUNK) {
            int length = (int) Math.min(chunk.length, strings.size() - start);
            strings.read(start, chunk, 0, length);
            String text = new String(chunk, 0, length, ISO_8859_1);
            for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
                offsets.add((int) (start + at));
            }
        }
    }
}
