package dev.sledlens.dwarf;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.PagedBytes;
import java.nio.ByteOrder;
import java.util.IdentityHashMap;

/** One thread's cursors for scattered reads: one a section, over cached pages. */
final class Cursors {
    private static final int WINDOW = 96;

    private final ByteOrder order;
    private final IdentityHashMap<ByteSource, Cursor> cursors = new IdentityHashMap<>();

    Cursors(ByteOrder order) {
        this.order = order;
    }

    Cursor at(ByteSource section, long offset) {
        Cursor cursor = cursors.get(section);
        if (cursor == null) {
            cursor = new Cursor(new PagedBytes(section), order, WINDOW);
            cursors.put(section, cursor);
        }
        return cursor.seek(offset);
    }
}
