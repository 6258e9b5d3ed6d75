package dev.sledlens.dwarf;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.bytes.Cursor;

/** One pass over a unit's entries, which notes where its functions and their inlined calls are and skips the rest. */
final class UnitScan {
    static final int MAX_NESTING = 4096;

    private static final int WINDOW = 64 * 1024;
    private static final int NO_FUNCTION = -1;

    /** The offsets of the subprograms that have code. A function is an index into this list. */
    final LongArrayList functions = new LongArrayList();

    /** The offsets of the inlined calls that a function makes itself, and that function. */
    final LongArrayList calls = new LongArrayList();

    final IntArrayList callers = new IntArrayList();

    /** For each inlined function, the offset of its first copy. An origin is an index into this list. */
    final LongArrayList origins = new LongArrayList();

    /** Pairs of an origin and a function that holds a copy of it, at any depth. */
    final IntArrayList copies = new IntArrayList();

    private final LongIntHashMap originByReference = new LongIntHashMap();
    private final DieAttributes entry = new DieAttributes();

    // By depth: the enclosing function, and whether the depth lies inside an inlined call.
    private final int[] holders = new int[MAX_NESTING + 1];
    private final boolean[] inlined = new boolean[MAX_NESTING + 1];

    UnitScan(UnitReader unit) {
        UnitHeader header = unit.layout.header();
        int window = (int) Math.min(WINDOW, header.end() - header.start());
        Cursor cursor = new Cursor(header.info(), unit.layout.sections().order(), window).seek(header.rootOffset());
        Abbreviations abbreviations = unit.abbreviations;
        holders[0] = NO_FUNCTION;
        int depth = 0;
        for (long end = header.end(); cursor.position() < end; ) {
            depth = step(cursor, abbreviations, depth);
        }
    }

    /** Reads one entry, and returns the depth of the next. */
    private int step(Cursor cursor, Abbreviations abbreviations, int depth) {
        long offset = cursor.position();
        long code = cursor.uleb();
        if (code == 0) {
            return Math.max(depth - 1, 0);
        }
        Abbreviation abbreviation = abbreviations.get(code, cursor);
        int holder = holders[depth];
        boolean inInlined = inlined[depth];
        if (abbreviation.tag == Abbreviation.TAG_INLINED_SUBROUTINE && holder != NO_FUNCTION) {
            addCopy(offset, abbreviation.readOrigin(cursor, entry), holder, inInlined);
            inInlined = true;
        } else {
            abbreviation.skip(cursor);
            if (abbreviation.tag == Abbreviation.TAG_SUBPROGRAM) {
                holder = abbreviation.hasCode ? addFunction(offset) : NO_FUNCTION;
                inInlined = false;
            }
        }
        if (!abbreviation.hasChildren) {
            return depth;
        }
        if (depth == MAX_NESTING) {
            throw cursor.error("entries are nested deeper than the limit of " + MAX_NESTING);
        }
        holders[depth + 1] = holder;
        inlined[depth + 1] = inInlined;
        return depth + 1;
    }

    private int addFunction(long offset) {
        functions.add(offset);
        return functions.size() - 1;
    }

    private void addCopy(long offset, long reference, int holder, boolean nested) {
        if (!nested) {
            calls.add(offset);
            callers.add(holder);
        }
        int origin = originByReference.getOrDefault(reference, -1);
        if (origin == -1) {
            origin = origins.size();
            origins.add(offset);
            originByReference.put(reference, origin);
        }
        copies.add(origin);
        copies.add(holder);
    }
}
