package dev.sledlens.dwarf;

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
        List<InlinedCall> stack = new ArrayList<>();
        int innermostDepth = -1;
        for (EntryWalker walk = new EntryWalker(unit, outermost); walk.next() && walk.depth > innermostDepth; ) {
            if (walk.tag != Abbreviation.TAG_INLINED_SUBROUTINE) {
                continue;
            }
            unit.read(walk.offset, entry);
            if (AddressRanges.contain(AddressRanges.of(entry, unit), address)) {
                SourceLine calledAt =
                        SourceLine.of(unit.file(entry, DieAttributes.CALL_FILE), entry.line(DieAttributes.CALL_LINE));
                stack.add(new InlinedCall(subprograms.originOf(walk.offset), calledAt));
                innermostDepth = walk.depth;
            }
        }
        return stack;
    }
}
