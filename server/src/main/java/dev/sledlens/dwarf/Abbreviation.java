package dev.sledlens.dwarf;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.bytes.Cursor;

/** The layout that a kind of entry has, DWARF 5 section 7.5.3. */
final class Abbreviation {
    static final int TAG_INLINED_SUBROUTINE = 0x1d;
    static final int TAG_SUBPROGRAM = 0x2e;
    static final int TAG_PARTIAL_UNIT = 0x3c;

    private static final int MAX_ATTRIBUTES = 256;
    private static final int LONGEST_QUICK_ATTRIBUTE = 5;
    private static final int UNKNOWN = -1;

    final int tag;
    final boolean hasChildren;
    final boolean hasCode;

    private final UnitEncoding encoding;
    private final int[] slots;
    private final int[] forms;
    private final int[] sizes;
    private final long[] constants;

    /** For skipping: pairs of a number of bytes that have a fixed size, and the form of the value after them. */
    private final int[] runs;

    private final int lastRun;
    private final int originOffset;

    /** Reads the declaration that follows a code. */
    Abbreviation(Cursor cursor, UnitEncoding encoding) {
        this.encoding = encoding;
        long start = cursor.position();
        forms = new int[skipDeclaration(cursor)];
        slots = new int[forms.length];
        constants = new long[forms.length];
        tag = (int) cursor.seek(start).uleb();
        hasChildren = cursor.u8() != 0;
        for (int i = 0; i < forms.length; i++) {
            slots[i] = DieAttributes.slotOf(cursor.uleb());
            forms[i] = (int) cursor.uleb();
            constants[i] = forms[i] == Form.IMPLICIT_CONST ? cursor.sleb() : 0;
        }
        sizes = new int[forms.length];
        IntArrayList runList = new IntArrayList();
        int run = 0;
        int origin = UNKNOWN;
        boolean code = false;
        for (int i = 0; i < forms.length; i++) {
            sizes[i] = Form.size(forms[i], encoding);
            code |= slots[i] == DieAttributes.LOW_PC || slots[i] == DieAttributes.RANGES;
            if (slots[i] == DieAttributes.ABSTRACT_ORIGIN && forms[i] == Form.REF4 && runList.size() == 0) {
                origin = run;
            }
            if (sizes[i] == Form.VARIABLE) {
                runList.add(run);
                runList.add(forms[i]);
                run = 0;
            } else {
                run += sizes[i];
            }
        }
        runs = runList.toArray();
        lastRun = run;
        originOffset = origin;
        hasCode = code;
    }

    /** Skips the declaration that follows a code, and returns its number of attributes. */
    static int skipDeclaration(Cursor cursor) {
        int quick = skipInWindow(cursor);
        if (quick != UNKNOWN) {
            return quick;
        }
        cursor.uleb(); // tag
        cursor.skip(1); // children
        for (int count = 0; count <= MAX_ATTRIBUTES; count++) {
            long name = cursor.uleb();
            int form = (int) cursor.uleb();
            if (name == 0) {
                return count;
            }
            if (form == Form.IMPLICIT_CONST) {
                cursor.sleb();
            }
        }
        throw cursor.error("an entry has more than " + MAX_ATTRIBUTES + " attributes");
    }

    /**
     * Does the same straight from the cursor's window, where tag and forms take one byte and the other numbers at most
     * two. Otherwise it leaves the cursor, and returns {@link #UNKNOWN}.
     */
    private static int skipInWindow(Cursor cursor) {
        byte[] bytes = cursor.window();
        int start = cursor.windowIndex();
        int last = Math.min(cursor.windowLimit() - LONGEST_QUICK_ATTRIBUTE, start + 2 * MAX_ATTRIBUTES);
        if (start > last || bytes[start] < 0) {
            return UNKNOWN;
        }
        for (int at = start + 2, count = 0; at <= last; count++) {
            int name = bytes[at++];
            if (name < 0 && bytes[at++] <= 0) {
                break;
            }
            int form = bytes[at++];
            if (name == 0 && form == 0) {
                cursor.skip(at - start);
                return count;
            }
            if (name == 0 || form < 0 || (form == Form.IMPLICIT_CONST && bytes[at++] < 0 && bytes[at++] < 0)) {
                break;
            }
        }
        return UNKNOWN;
    }

    /** See {@link EntryShape}. */
    int shape() {
        return EntryShape.of(runs, lastRun, hasChildren);
    }

    /** Whether its values begin with the four bytes that {@link #originKey} takes. */
    boolean beginsWithOrigin() {
        return originOffset == 0;
    }

    /** That of {@link #readOrigin}, for an offset in the unit. */
    static long originKey(long offset) {
        return offset << 16 | Form.REF4;
    }

    /** Whether such an entry's names are in its own unit's list of strings, also those that it has by reference. */
    boolean indexesNames() {
        for (int i = 0; i < forms.length; i++) {
            boolean isName = slots[i] == DieAttributes.NAME || slots[i] == DieAttributes.LINKAGE_NAME;
            boolean isIndex = forms[i] == Form.STRX || (forms[i] >= Form.STRX1 && forms[i] <= Form.STRX4);
            boolean isLink = slots[i] == DieAttributes.ABSTRACT_ORIGIN || slots[i] == DieAttributes.SPECIFICATION;
            if ((isName && !isIndex) || (isLink && (forms[i] < Form.REF1 || forms[i] > Form.REF_UDATA))) {
                return false;
            }
        }
        return true;
    }

    void skip(Cursor cursor) {
        for (int i = 0; i < runs.length; i += 2) {
            cursor.skip(runs[i]);
            int form = runs[i + 1];
            if (form == Form.INDIRECT) {
                form = (int) cursor.uleb();
                Form.read(cursor, form, Form.size(form, encoding));
            } else {
                Form.readVariable(cursor, form);
            }
        }
        cursor.skip(lastRun);
    }

    /**
     * Skips an inlined copy's entry, and returns a key that all copies of one function in the unit share.
     * The key includes the reference's form, to tell an offset in this unit from the same number in the section or in another file.
     */
    long readOrigin(Cursor cursor, DieAttributes scratch) {
        if (originOffset == UNKNOWN) {
            read(cursor, scratch);
            return scratch.value(DieAttributes.ABSTRACT_ORIGIN) << 16 | scratch.form(DieAttributes.ABSTRACT_ORIGIN);
        }
        long start = cursor.position();
        cursor.skip(originOffset);
        long origin = cursor.u32();
        skip(cursor.seek(start));
        return originKey(origin);
    }

    void read(Cursor cursor, DieAttributes entry) {
        entry.clear();
        for (int i = 0; i < forms.length; i++) {
            int form = forms[i];
            int size = sizes[i];
            if (form == Form.INDIRECT) {
                form = (int) cursor.uleb();
                size = Form.size(form, encoding);
            }
            long value = form == Form.IMPLICIT_CONST ? constants[i] : Form.read(cursor, form, size);
            if (slots[i] != DieAttributes.IGNORED) {
                entry.set(slots[i], form, value);
            }
        }
    }
}
