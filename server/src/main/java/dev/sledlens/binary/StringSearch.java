package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.Set;

/** Finds a name in a string table by one scan, which is far quicker than reading each symbol's name. */
public final class StringSearch {
    private static final int CHUNK = 64 * 1024;
    private static final int MAX_MATCHES = 1 << 16;

    private StringSearch() {}

    /** The offsets at which the name can be read, also as the tail of a longer one. Cast to int as in a symbol. */
    public static Set<Integer> offsets(ByteSource strings, String name) {
        String wanted = new String((name + '\0').getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        Set<Integer> offsets = new HashSet<>();
        byte[] chunk = new byte[(int) Math.min(CHUNK + wanted.length(), strings.size())];
        for (long start = 0; start < strings.size() && offsets.size() < MAX_MATCHES; start += CHUNK) {
            int length = (int) Math.min(chunk.length, strings.size() - start);
            strings.read(start, chunk, 0, length);
            String text = new String(chunk, 0, length, StandardCharsets.ISO_8859_1);
            for (int at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
                offsets.add((int) (start + at));
            }
        }
        return offsets;
    }
}
