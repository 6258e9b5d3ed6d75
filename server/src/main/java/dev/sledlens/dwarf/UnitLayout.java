package dev.sledlens.dwarf;

import org.jspecify.annotations.Nullable;

/**
 * All that is needed to decode the entries of a unit: where they are, and the bases that its root entry sets.
 *
 * @param lineOffset where its line table starts, or {@link #NO_LINES}
 * @param skeleton for a split unit, its part in the linked file
 */
record UnitLayout(
        Dwarf owner,
        Sections sections,
        UnitHeader header,
        long strOffsetsBase,
        long addrBase,
        long rnglistsBase,
        long rangesBase,
        long baseAddress,
        long lineOffset,
        String compilationFolder,
        @Nullable UnitLayout skeleton) {
    static final long NO_LINES = -1;

    /** Enough to read the root entry as it is stored. */
    static UnitLayout bare(Dwarf owner, Sections sections, UnitHeader header) {
        return new UnitLayout(owner, sections, header, 0, 0, 0, 0, 0, NO_LINES, "", null);
    }

    /** Enough to resolve the root's strings and addresses. */
    UnitLayout withBases(Entry root) {
        return new UnitLayout(
                owner,
                sections,
                header,
                root.value(Entry.STR_OFFSETS_BASE),
                root.value(Entry.ADDR_BASE),
                root.value(Entry.RNGLISTS_BASE),
                0,
                0,
                root.has(Entry.STMT_LIST) ? root.value(Entry.STMT_LIST) : NO_LINES,
                "",
                null);
    }

    UnitLayout startingAt(long address, String folder) {
        return new UnitLayout(
                owner, sections, header, strOffsetsBase, addrBase, rnglistsBase, 0, address, lineOffset, folder, null);
    }

    /** A split unit names no bases: its tables start right after their headers, which DWARF 4 does not have. */
    UnitLayout split(Sections splitSections, UnitHeader splitHeader, long gnuRangesBase) {
        Encoding encoding = splitHeader.encoding();
        int lengthSize = encoding.offsetSize() == 8 ? 12 : 4;
        return new UnitLayout(
                owner,
                splitSections,
                splitHeader,
                encoding.version() >= 5 ? lengthSize + 4 : 0,
                addrBase,
                lengthSize + 8,
                gnuRangesBase,
                baseAddress,
                lineOffset,
                compilationFolder,
                this);
    }

    Encoding encoding() {
        return header.encoding();
    }
}
