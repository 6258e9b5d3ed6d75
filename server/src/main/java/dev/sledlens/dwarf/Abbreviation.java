package dev.sledlens.dwarf;

import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.IntList;
import dev.sledlens.bytes.LongList;

/** The layout that a kind of entry has, DWARF 5 section 7.5.3. */
final class Abbreviation {
    static final int TAG_INLINED_SUBROUTINE = 0x1d;
    static final int TAG_SUBPROGRAM = 0x2e;
    static final int TAG_PARTIAL_UNIT = 0x3c;

    private static final int MAX_ATTRIBUTES = 256;

    final int tag;
    final boolean hasChildren;
    final boolean hasCode;

    private final Encoding encoding;
    private final int[] slots;
    private final int[] forms;
    private final int[] sizes;
    private final long[] constants;
    private final int fixedSize;

    /** Reads the declaration that follows a code. */
    Abbreviation(Cursor cursor, Encoding encoding) {
        this.encoding = encoding;
        tag = (int) cursor.uleb();
        hasChildren = cursor.u8() != 0;
        IntList slotList = new IntList();
        IntList formList = new IntList();
        LongList constantList = new LongList();
        for (long name = cursor.uleb(), form = cursor.uleb(); name != 0; name = cursor.uleb(), form = cursor.uleb()) {
            if (slotList.size() == MAX_ATTRIBUTES) {
                throw cursor.error("an entry has more than " + MAX_ATTRIBUTES + " attributes");
            }
            slotList.add(Entry.slotOf(name));
            formList.add((int) form);
            constantList.add(form == Form.IMPLICIT_CONST ? cursor.sleb() : 0);
        }
        slots = slotList.toArray();
        forms = formList.toArray();
        constants = constantList.toArray();
        sizes = new int[forms.length];
        int total = 0;
        boolean code = false;
        for (int i = 0; i < forms.length; i++) {
            sizes[i] = Form.size(forms[i], encoding);
            total = total == Form.VARIABLE || sizes[i] == Form.VARIABLE ? Form.VARIABLE : total + sizes[i];
            code |= slots[i] == Entry.LOW_PC || slots[i] == Entry.RANGES;
        }
        fixedSize = total;
        hasCode = code;
    }

    void skip(Cursor cursor) {
        if (fixedSize != Form.VARIABLE) {
            cursor.skip(fixedSize);
            return;
        }
        for (int i = 0; i < forms.length; i++) {
            if (sizes[i] != Form.VARIABLE) {
                cursor.skip(sizes[i]);
            } else if (forms[i] == Form.INDIRECT) {
                int form = (int) cursor.uleb();
                Form.read(cursor, form, Form.size(form, encoding));
            } else {
                Form.read(cursor, forms[i], Form.VARIABLE);
            }
        }
    }

    void read(Cursor cursor, Entry entry) {
        entry.clear();
        for (int i = 0; i < forms.length; i++) {
            int form = forms[i];
            int size = sizes[i];
            if (form == Form.INDIRECT) {
                form = (int) cursor.uleb();
                size = Form.size(form, encoding);
            }
            long value = form == Form.IMPLICIT_CONST ? constants[i] : Form.read(cursor, form, size);
            if (slots[i] != Entry.IGNORED) {
                entry.set(slots[i], form, value);
            }
        }
    }
}
