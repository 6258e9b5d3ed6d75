package dev.sledlens.xray;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.carrotsearch.hppc.IntArrayList;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** Many strings, packed into pages of UTF-8. */
final class PackedNames {
    private static final int NAMES_PER_PAGE = 128;

    private final List<byte[]> fullPages = new ArrayList<>();
    private final ByteArrayOutputStream lastPage = new ByteArrayOutputStream();
    private final IntArrayList ends = new IntArrayList();

    int size() {
        return ends.size();
    }

    void add(String name) {
        lastPage.writeBytes(name.getBytes(UTF_8));
        ends.add(lastPage.size());
        if (size() % NAMES_PER_PAGE == 0) {
            fullPages.add(lastPage.toByteArray());
            lastPage.reset();
        }
    }

    String get(int index) {
        int page = index / NAMES_PER_PAGE;
        byte[] bytes = page < fullPages.size() ? fullPages.get(page) : lastPage.toByteArray();
        int start = index % NAMES_PER_PAGE == 0 ? 0 : ends.get(index - 1);
        return new String(bytes, start, ends.get(index) - start, UTF_8);
    }
}
