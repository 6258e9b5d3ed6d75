package dev.sledlens.dwarf;

import dev.sledlens.bytes.Cursor;
import dev.sledlens.model.SourceLine;
import java.util.ArrayList;
import java.util.List;

/** Finds the inlined calls that lead to an address, among the entries below one of them. For one thread. */
final class InlineStackReader {
    private final UnitReader unit;
    private final SubprogramReader subprograms;
    private final DieAttributes entry = new DieAttributes();

    InlineStackReader(UnitReader unit) {
        this.unit = unit;
        subprograms = new SubprogramReader(unit);
    }

    /** From the call whose entry is at an offset to the innermost. */
    List<InlinedCall> read(long outermost, long address) {
        UnitHeader header = unit.layout.header();
        Cursor cursor = new Cursor(header.info(), unit.layout.sections().order()).seek(outermost);
        List<InlinedCall> stack = new ArrayList<>();
        int depth = 0;
        int innermostDepth = 0;
        do {
            long offset = cursor.position();
            long code = cursor.uleb();
            if (code == 0) {
                depth--;
                continue;
            }
            Abbreviation abbreviation = unit.abbreviations.get(code, cursor);
            abbreviation.read(cursor, entry);
            if (abbreviation.tag == Abbreviation.TAG_INLINED_SUBROUTINE
                    && AddressRanges.contain(AddressRanges.of(entry, unit), address)) {
                SourceLine calledAt =
                        SourceLine.of(unit.file(entry, DieAttributes.CALL_FILE), entry.line(DieAttributes.CALL_LINE));
                stack.add(new InlinedCall(subprograms.originOf(offset), calledAt));
                innermostDepth = depth;
            }
            depth += abbreviation.hasChildren ? 1 : 0;
        } while (depth > innermostDepth && cursor.position() < header.end());
        return stack;
    }
}
