package dev.sledlens.dwarf;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.Cursor;
import java.util.function.LongToIntFunction;

/**
 * The folders or the files in a line table's header, DWARF 5 section 6.2.4. A kernel's lists have half a million
 * entries, so each is decoded when asked for. For one thread.
 */
final class PathList {
    static final long NO_MD5 = -1;

    private static final int MAX_SIZE = 1 << 20;
    private static final int LNCT_PATH = 1;
    private static final int LNCT_DIRECTORY_INDEX = 2;
    private static final int LNCT_TIMESTAMP = 3;
    private static final int LNCT_SIZE = 4;
    private static final int LNCT_MD5 = 5;

    // The fields of a file before DWARF 5. A folder has only the path.
    private static final int[] FIXED_CONTENTS = {LNCT_PATH, LNCT_DIRECTORY_INDEX, LNCT_TIMESTAMP, LNCT_SIZE};
    private static final int[] FIXED_FORMS = {Form.STRING, Form.UDATA, Form.UDATA, Form.UDATA};

    /**
     * @param path a value of the list's {@link #pathForm}
     * @param md5 the position of the checksum, or {@link #NO_MD5}
     */
    record Entry(long path, long folder, long md5) {}

    final int pathForm;
    final int size;

    private final Cursor cursor;
    private final boolean described;
    private final int[] contents;
    private final int[] forms;
    private final int[] sizes;

    /** Where the first entries begin, as far as any was asked for. */
    private final LongArrayList positions = new LongArrayList();

    // Of the entry that was decoded last.
    private long path;
    private long folder;
    private long md5 = NO_MD5;

    /** The folders, which follow the fixed part of the header at the cursor. Later reads move that cursor. */
    static PathList folders(Cursor cursor, LineHeader header) {
        return new PathList(cursor, header, 1);
    }

    static PathList filesAfter(PathList folders, LineHeader header) {
        return new PathList(folders.end(), header, FIXED_CONTENTS.length);
    }

    private PathList(Cursor cursor, LineHeader header, int fixedFields) {
        this.cursor = cursor;
        described = header.encoding.version() >= 5;
        contents = new int[described ? cursor.u8() : fixedFields];
        forms = new int[contents.length];
        sizes = new int[contents.length];
        int formOfPath = Form.STRING;
        for (int i = 0; i < contents.length; i++) {
            contents[i] = described ? (int) cursor.uleb() : FIXED_CONTENTS[i];
            forms[i] = described ? (int) cursor.uleb() : FIXED_FORMS[i];
            sizes[i] = Form.size(forms[i], header.encoding);
            formOfPath = contents[i] == LNCT_PATH ? forms[i] : formOfPath;
        }
        pathForm = formOfPath;
        long stated = described ? cursor.uleb() : 0;
        positions.add(cursor.position());
        size = checkedSize(described ? stated : countUntilEmptyPath(), header);
    }

    boolean hasChecksums() {
        return has(LNCT_MD5);
    }

    Entry get(int index) {
        int known = Math.min(index, positions.size() - 1);
        cursor.seek(positions.get(known));
        for (decodeEntry(); known < index; known++) {
            positions.add(cursor.position());
            decodeEntry();
        }
        return new Entry(path, folder, md5);
    }

    /** What a function gives for each entry's path. It may move the cursor. */
    int[] mapPaths(LongToIntFunction function) {
        int[] results = new int[size];
        long position = positions.get(0);
        for (int i = 0; i < results.length; i++) {
            cursor.seek(position);
            decodeEntry();
            position = cursor.position();
            results[i] = function.applyAsInt(path);
        }
        return results;
    }

    private Cursor end() {
        cursor.seek(positions.get(0));
        for (int i = 0; i < size; i++) {
            decodeEntry();
        }
        cursor.skip(described ? 0 : 1);
        return cursor;
    }

    private int countUntilEmptyPath() {
        int count = 0;
        for (long at = cursor.position(); count <= MAX_SIZE && cursor.u8() != 0; at = cursor.position()) {
            cursor.seek(at);
            decodeEntry();
            count++;
        }
        return count;
    }

    /** A damaged count must cost neither memory nor time. */
    private int checkedSize(long count, LineHeader header) {
        if (count < 0 || count > MAX_SIZE) {
            throw cursor.error("a unit names more than the limit of " + MAX_SIZE + " files");
        }
        if (count > header.end - positions.get(0)) {
            throw cursor.error("damaged: a line table's files run past its end");
        }
        if (count > 0 && !has(LNCT_PATH)) {
            throw cursor.error("damaged: a line table's files have no names");
        }
        return (int) count;
    }

    private boolean has(int content) {
        for (int i = 0; i < contents.length; i++) {
            if (contents[i] == content && sizes[i] != 0) {
                return true;
            }
        }
        return false;
    }

    private void decodeEntry() {
        for (int i = 0; i < contents.length; i++) {
            // Nearly all values have one of these two forms.
            long value = sizes[i] == Integer.BYTES
                    ? cursor.u32()
                    : forms[i] == Form.UDATA ? cursor.uleb() : Form.read(cursor, forms[i], sizes[i]);
            if (contents[i] == LNCT_PATH) {
                path = value;
            } else if (contents[i] == LNCT_DIRECTORY_INDEX) {
                folder = value;
            } else if (contents[i] == LNCT_MD5 && forms[i] == Form.DATA16) {
                md5 = value;
            }
        }
    }
}
