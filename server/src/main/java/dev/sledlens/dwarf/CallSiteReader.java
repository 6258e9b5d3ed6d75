package dev.sledlens.dwarf;

import java.util.ArrayList;
import java.util.List;

/** Reads the call sites among the entries below a function's, DWARF 5 section 3.4. For one thread. */
final class CallSiteReader {
    private static final int TAG_CALL_SITE = 0x48;
    private static final int TAG_GNU_CALL_SITE = 0x4109;
    private static final int NO_NESTED_FUNCTION = Integer.MAX_VALUE;

    private final UnitReader unit;
    private final SubprogramReader subprograms;
    private final DieAttributes entry = new DieAttributes();

    CallSiteReader(UnitReader unit) {
        this.unit = unit;
        subprograms = new SubprogramReader(unit);
    }

    /** Those in inlined code too, but not those of a function that is declared inside this one. */
    List<CallSite> below(long functionOffset) {
        List<CallSite> sites = new ArrayList<>();
        int nestedFunctionDepth = NO_NESTED_FUNCTION;
        for (EntryWalker walk = new EntryWalker(unit, functionOffset); walk.next(); ) {
            if (walk.depth <= nestedFunctionDepth) {
                boolean isNested = walk.depth > 0 && walk.tag == Abbreviation.TAG_SUBPROGRAM;
                nestedFunctionDepth = isNested ? walk.depth : NO_NESTED_FUNCTION;
                if (walk.tag == TAG_CALL_SITE || walk.tag == TAG_GNU_CALL_SITE) {
                    sites.add(siteAt(walk.offset));
                }
            }
        }
        return sites;
    }

    private CallSite siteAt(long offset) {
        unit.read(offset, entry);
        // Only a tail call has its own address. Another has the one that it returns to, just past the instruction.
        long address = entry.has(DieAttributes.CALL_PC)
                ? unit.address(entry, DieAttributes.CALL_PC)
                : unit.address(entry, DieAttributes.LOW_PC) - 1;
        return new CallSite(address, subprograms.originOf(offset), entry.value(DieAttributes.TAIL_CALL) != 0);
    }
}
