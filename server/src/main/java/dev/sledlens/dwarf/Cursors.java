package dev.sledlens.dwarf;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;
import java.util.IdentityHashMap;

/** One thread's cursors for scattered reads: one a section, over cached pages. */
final class Cursors {
    static final int PAGE_SIZE = 4096;

    private final ByteOrder order;
    private final IdentityHashMap<ByteSource, Cursor> cursors = new IdentityHashMap<>();

    Cursors(ByteOrder order) {
        this.order = order;
    }

    Cursor at(ByteSource section, long offset) {
        return of(section, PAGE_SIZE).seek(offset);
    }

    /** For a section that is read from front to back, whose pages are not worth keeping. The first use decides. */
    void keepNoPages(ByteSource section, int windowSize) {
        if (!cursors.containsKey(section)) {
            cursors.put(section, new Cursor(section, order, windowSize));
        }
    }

    /** The size of the pages counts only the first time. */
    Cursor of(ByteSource section, int pageSize) {
        Cursor cursor = cursors.get(section);
        if (cursor == null) {
            cursor = Cursor.paged(section, order, pageSize);
            cursors.put(section, cursor);
        }
        return cursor;
    }
}
