package dev.sledlens.dwarf;

import org.jspecify.annotations.Nullable;

/**
 * All that is needed to decode the entries of a unit: where they are, and the bases that its root entry sets.
 *
 * @param lineOffset where its line table starts, or {@link #NO_LINES}
 * @param skeleton for a split unit, its part in the linked file
 */
record UnitLayout(
        DwarfContext owner,
        DebugSections sections,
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

    /** A layout without bases, which is enough to read the root entry's raw values. */
    static UnitLayout bare(DwarfContext owner, DebugSections sections, UnitHeader header) {
        return new UnitLayout(owner, sections, header, 0, 0, 0, 0, 0, NO_LINES, "", null);
    }

    /** Adds the bases, which are needed to resolve the root's strings and addresses. */
    UnitLayout withBases(DieAttributes root) {
        return new UnitLayout(
                owner,
                sections,
                header,
                root.value(DieAttributes.STR_OFFSETS_BASE),
                root.value(DieAttributes.ADDR_BASE),
                root.value(DieAttributes.RNGLISTS_BASE),
                0,
                0,
                root.has(DieAttributes.STMT_LIST) ? root.value(DieAttributes.STMT_LIST) : NO_LINES,
                "",
                null);
    }

    UnitLayout startingAt(long address, String folder) {
        return new UnitLayout(
                owner, sections, header, strOffsetsBase, addrBase, rnglistsBase, 0, address, lineOffset, folder, null);
    }

    /** A split unit names no bases: its tables start right after their headers, which DWARF 4 does not have. */
    UnitLayout split(DebugSections splitSections, UnitHeader splitHeader, long gnuRangesBase) {
        UnitEncoding encoding = splitHeader.encoding();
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

    UnitEncoding encoding() {
        return header.encoding();
    }
}
