package dev.sledlens.dwarf;

import dev.sledlens.bytes.Cursor;

/** Visits an entry and all below it, in their order, without decoding their values. */
final class EntryWalker {
    /** Of the entry that {@link #next} has found. The first has the depth 0. */
    long offset;

    int tag;
    int depth = -1;

    private final Abbreviations abbreviations;
    private final Cursor cursor;
    private final long unitEnd;
    private int nextDepth;

    EntryWalker(UnitReader unit, long firstOffset) {
        UnitHeader header = unit.layout.header();
        abbreviations = unit.abbreviations;
        cursor = new Cursor(header.info(), unit.layout.sections().order()).seek(firstOffset);
        unitEnd = header.end();
    }

    boolean next() {
        while ((depth < 0 || nextDepth > 0) && cursor.position() < unitEnd) {
            offset = cursor.position();
            depth = nextDepth;
            long code = cursor.uleb();
            if (code == 0) {
                nextDepth--;
                continue;
            }
            Abbreviation abbreviation = abbreviations.get(code, cursor);
            abbreviation.skip(cursor);
            tag = abbreviation.tag;
            nextDepth += abbreviation.hasChildren ? 1 : 0;
            return true;
        }
        return false;
    }
}
