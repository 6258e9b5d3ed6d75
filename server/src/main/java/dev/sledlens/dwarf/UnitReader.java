package dev.sledlens.dwarf;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.model.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * Reads a unit's entries by offset, and turns their stored values into strings, addresses and files. For one thread.
 */
final class UnitReader {
    final UnitLayout layout;
    final Cursors cursors;
    final Abbreviations abbreviations;

    private @Nullable FileTable files;

    UnitReader(UnitLayout layout) {
        this(layout, new Cursors(layout.sections().order()));
    }

    UnitReader(UnitLayout layout, Cursors cursors) {
        this.layout = layout;
        this.cursors = cursors;
        this.abbreviations = new Abbreviations(
                layout.sections().abbrev(), layout.header().abbrevOffset(), layout.encoding(), cursors);
    }

    /** Returns the entry's tag. */
    int read(long offset, DieAttributes entry) {
        Cursor cursor = entryAt(offset);
        Abbreviation abbreviation = abbreviations.get(cursor.uleb(), cursor);
        abbreviation.read(cursor, entry);
        return abbreviation.tag;
    }

    /** As {@link #read}, but notes nothing of the abbreviations that it passes: GCC puts the root's among the last. */
    int readRoot(DieAttributes entry) {
        Cursor cursor = entryAt(layout.header().rootOffset());
        Cursor table = cursors.at(layout.sections().abbrev(), layout.header().abbrevOffset());
        Abbreviation abbreviation = Abbreviations.only(cursor.uleb(), table, layout.encoding(), cursor);
        abbreviation.read(cursor, entry);
        return abbreviation.tag;
    }

    private Cursor entryAt(long offset) {
        UnitHeader header = layout.header();
        if (offset < header.rootOffset() || offset >= header.end()) {
            throw error("damaged: a reference leads out of its unit");
        }
        return cursors.at(header.info(), offset);
    }

    /** Empty if the entry lacks the attribute. */
    String string(DieAttributes entry, int slot) {
        return entry.has(slot)
                ? stringAt(layout.header().info(), entry.form(slot), entry.value(slot))
                        .string()
                : "";
    }

    /** A cursor at a string, given a value that was read from {@code holder}. */
    Cursor stringAt(ByteSource holder, int form, long value) {
        DebugSections sections = layout.sections();
        int offsetSize = layout.encoding().offsetSize();
        return switch (form) {
            case Form.STRING -> cursors.at(holder, value);
            case Form.STRP -> cursors.at(sections.str(), value);
            case Form.LINE_STRP -> cursors.at(sections.lineStr(), value);
            case Form.STRP_SUP, Form.GNU_STRP_ALT ->
                cursors.at(supplement().sections.str(), value);
            case Form.STRX, Form.STRX1, Form.STRX2, Form.STRX3, Form.STRX4, Form.GNU_STR_INDEX ->
                cursors.at(
                        sections.str(),
                        cursors.at(sections.strOffsets(), layout.strOffsetsBase() + value * offsetSize)
                                .unsigned(offsetSize));
            default -> throw error("damaged: a name has form 0x" + Integer.toHexString(form));
        };
    }

    static boolean isAddress(int form) {
        return form == Form.ADDR
                || form == Form.ADDRX
                || (form >= Form.ADDRX1 && form <= Form.ADDRX4)
                || form == Form.GNU_ADDR_INDEX
                || form == Form.LLVM_ADDRX_OFFSET;
    }

    /** 0 if the entry lacks the attribute. */
    long address(DieAttributes entry, int slot) {
        long value = entry.value(slot);
        if (!entry.has(slot) || entry.form(slot) == Form.ADDR) {
            return value;
        }
        return entry.form(slot) == Form.LLVM_ADDRX_OFFSET
                ? indexedAddress(value >>> 32) + (value & 0xffff_ffffL)
                : indexedAddress(value);
    }

    long indexedAddress(long index) {
        int size = layout.encoding().addressSize();
        return cursors.at(layout.sections().addr(), layout.addrBase() + index * size)
                .unsigned(size);
    }

    @Nullable
    SourceFile file(DieAttributes entry, int slot) {
        FileTable table = entry.has(slot) ? files() : null;
        return table == null ? null : table.file(entry.value(slot));
    }

    /** A reader for a unit, with as much of the last one's buffers as it can use. */
    @SuppressWarnings("ReferenceEquality") // A unit has one layout, and a file one set of sections.
    static UnitReader after(@Nullable UnitReader last, UnitLayout unit) {
        if (last == null || last.layout.sections() != unit.sections()) {
            return new UnitReader(unit);
        }
        return last.layout == unit ? last : new UnitReader(unit, last.cursors);
    }

    /** Null if the unit has no line table. A split unit's file numbers refer to its skeleton's. */
    @Nullable
    FileTable files() {
        if (files == null && layout.lineOffset() != UnitLayout.NO_LINES) {
            UnitLayout skeleton = layout.skeleton();
            files = new FileTable(skeleton == null ? this : new UnitReader(skeleton, cursors));
        }
        return files;
    }

    DwarfContext supplement() {
        DwarfContext supplement = layout.owner().supplement;
        if (supplement == null) {
            throw new BadInputException(
                    layout.header().info().name(), "cannot be read without its supplementary debug file");
        }
        return supplement;
    }

    BadInputException error(String cause) {
        return new BadInputException(
                layout.header().info().name(), layout.header().start(), cause);
    }
}
