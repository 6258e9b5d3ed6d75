package dev.sledlens.dwarf;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;

/** One pass over a unit's entries, which notes where its functions and their inlined calls are and skips the rest. */
final class UnitScan {
    static final int MAX_NESTING = 4096;

    private static final int MAX_PAGE_SIZE = 64 * 1024;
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

    /** By origin, since a function often holds many copies of one. */
    private final IntArrayList lastHolders = new IntArrayList();

    private final LongIntHashMap originByReference = new LongIntHashMap();
    private final DieAttributes entry = new DieAttributes();

    /** By abbreviation code, for the entries that were met and can be taken straight from their bytes. */
    private final int[] plainShapes = new int[1 << 10];

    /** By depth: the enclosing function, and whether the depth lies inside an inlined call. */
    private final int[] holders = new int[MAX_NESTING + 1];

    private final boolean[] inlined = new boolean[MAX_NESTING + 1];
    private final boolean littleEndian;
    private int depth;

    UnitScan(UnitReader unit) {
        UnitHeader header = unit.layout.header();
        littleEndian = unit.layout.sections().order() == ByteOrder.LITTLE_ENDIAN;
        // The pages stay with the unit's reader, which comes back for the entries of the functions.
        long pageSize = Math.min(MAX_PAGE_SIZE, Long.highestOneBit(header.end() - header.start()));
        Cursor cursor = unit.cursors
                .of(header.info(), Math.max(Cursors.PAGE_SIZE, (int) pageSize))
                .seek(header.rootOffset());
        holders[0] = NO_FUNCTION;
        for (long end = header.end(); cursor.position() < end; skipPlainEntries(cursor, end)) {
            readEntry(cursor, unit.abbreviations);
        }
    }

    /** Does for most entries what {@link #readEntry} would, straight from the cursor's window. */
    private void skipPlainEntries(Cursor cursor, long end) {
        byte[] bytes = cursor.window();
        int[] shapes = plainShapes;
        int start = cursor.windowIndex();
        int last = (int) Math.min(cursor.windowLimit() - EntryShape.MAX_LOOKAHEAD - 2, start + end - cursor.position());
        long windowStart = cursor.position() - start;
        int at = start;
        int level = depth;
        while (at < last) {
            int code = bytes[at];
            if (code == 0) {
                level = level > 0 ? level - 1 : 0;
                at++;
                continue;
            }
            int values = at + 1;
            if (code < 0) {
                code = (code & 0x7f) | ((bytes[values++] & 0xff) << 7);
            }
            int shape = code < shapes.length ? shapes[code] : EntryShape.NONE;
            int next = shape == EntryShape.NONE || level == MAX_NESTING ? -1 : EntryShape.end(shape, bytes, values);
            if (next < 0) {
                break;
            }
            boolean isCopy = (shape & EntryShape.INLINED_CALL) != 0 && holders[level] != NO_FUNCTION;
            if (isCopy) {
                addCopy(windowStart + at, originKeyAt(bytes, values), holders[level], inlined[level]);
            }
            if (EntryShape.hasChildren(shape)) {
                boolean isDeclaration = (shape & EntryShape.DECLARATION) != 0;
                holders[level + 1] = isDeclaration ? NO_FUNCTION : holders[level];
                inlined[level + 1] = isCopy || (inlined[level] && !isDeclaration);
                level++;
            }
            at = next;
        }
        depth = level;
        cursor.skip(at - start);
    }

    private void readEntry(Cursor cursor, Abbreviations abbreviations) {
        long offset = cursor.position();
        long code = cursor.uleb();
        if (code == 0) {
            depth = Math.max(depth - 1, 0);
            return;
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
        if (code < plainShapes.length) {
            plainShapes[(int) code] = plainShape(abbreviation);
        }
        if (abbreviation.hasChildren) {
            if (depth == MAX_NESTING) {
                throw cursor.error("entries are nested deeper than the limit of " + MAX_NESTING);
            }
            depth++;
            holders[depth] = holder;
            inlined[depth] = inInlined;
        }
    }

    private int plainShape(Abbreviation abbreviation) {
        int shape = abbreviation.shape();
        if (shape == EntryShape.NONE) {
            return shape;
        }
        return switch (abbreviation.tag) {
            case Abbreviation.TAG_SUBPROGRAM -> abbreviation.hasCode ? EntryShape.NONE : shape | EntryShape.DECLARATION;
            case Abbreviation.TAG_INLINED_SUBROUTINE ->
                littleEndian && abbreviation.beginsWithOrigin() ? shape | EntryShape.INLINED_CALL : EntryShape.NONE;
            default -> shape;
        };
    }

    private static long originKeyAt(byte[] bytes, int at) {
        int offset =
                (bytes[at] & 0xff) | (bytes[at + 1] & 0xff) << 8 | (bytes[at + 2] & 0xff) << 16 | bytes[at + 3] << 24;
        return Abbreviation.originKey(Integer.toUnsignedLong(offset));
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
            lastHolders.add(NO_FUNCTION);
        }
        if (lastHolders.set(origin, holder) != holder) {
            copies.add(origin);
            copies.add(holder);
        }
    }
}
