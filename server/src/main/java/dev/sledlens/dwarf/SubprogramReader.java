package dev.sledlens.dwarf;

import dev.sledlens.dwarf.Subprogram.StoredName;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import java.util.IdentityHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gathers what is known of a function. Each fact comes from the nearest entry that has it, following
 * DW_AT_abstract_origin and DW_AT_specification, across units too. For one thread.
 */
final class SubprogramReader {
    private static final int MAX_LINKS = 16;
    private static final int MAX_OTHER_UNITS = 64;
    private static final long[] NO_CODE = {};

    private final UnitReader home;
    private final DieAttributes entry = new DieAttributes();
    private final NameReader names = new NameReader();
    private final IdentityHashMap<UnitLayout, UnitReader> others = new IdentityHashMap<>();

    // The entry to read next.
    private UnitReader unit;
    private long offset;

    SubprogramReader(UnitReader home) {
        this.home = home;
        this.unit = home;
    }

    Subprogram compiled(long entryOffset) {
        unit = home;
        home.read(entryOffset, entry);
        return gather(AddressRanges.of(entry, home));
    }

    /** The function of which the entry at an offset is an inlined copy, or a call. */
    @Nullable
    Subprogram originOf(long inlinedOffset) {
        unit = home;
        home.read(inlinedOffset, entry);
        if (!follow()) {
            return null;
        }
        Subprogram origin = gather(NO_CODE);
        return isGccLambda(origin)
                ? new Subprogram(NO_CODE, placeOfOwnClass(), false, origin.name, origin.linkageName)
                : origin;
    }

    private Subprogram gather(long[] ranges) {
        SourceFile file = null;
        int line = -1;
        boolean artificial = false;
        StoredName name = null;
        StoredName linkageName = null;
        int links = 0;
        do {
            if (++links > MAX_LINKS) {
                throw unit.error("damaged: entries refer to each other in a circle");
            }
            file = file != null ? file : unit.file(entry, DieAttributes.DECL_FILE);
            line = line < 0 && entry.has(DieAttributes.DECL_LINE) ? entry.line(DieAttributes.DECL_LINE) : line;
            artificial |= entry.value(DieAttributes.ARTIFICIAL) != 0;
            name = name != null ? name : stored(DieAttributes.NAME);
            linkageName = linkageName != null ? linkageName : stored(DieAttributes.LINKAGE_NAME);
        } while (follow());
        return new Subprogram(ranges, SourceLine.of(file, line), artificial, name, linkageName);
    }

    /** GCC marks a lambda as artificial, and gives only its closure type a line: that on which the captures end. */
    private boolean isGccLambda(Subprogram function) {
        return function.isArtificial()
                && function.place() == null
                && names.name(function).startsWith("operator()");
    }

    /** Goes from the current method to its "this", and on through pointer and qualifier types, which have no line. */
    private @Nullable SourceLine placeOfOwnClass() {
        boolean followed = follow(DieAttributes.OBJECT_POINTER);
        for (int links = 0; followed && links < MAX_LINKS; links++) {
            followed = follow(DieAttributes.TYPE);
            if (followed && entry.has(DieAttributes.DECL_LINE)) {
                return SourceLine.of(unit.file(entry, DieAttributes.DECL_FILE), entry.line(DieAttributes.DECL_LINE));
            }
        }
        return null;
    }

    private @Nullable StoredName stored(int slot) {
        return entry.has(slot) ? new StoredName(unit.layout, entry.form(slot), entry.value(slot)) : null;
    }

    /** Reads the entry that the current one refers to, if there is one. */
    private boolean follow() {
        return follow(
                entry.has(DieAttributes.ABSTRACT_ORIGIN) ? DieAttributes.ABSTRACT_ORIGIN : DieAttributes.SPECIFICATION);
    }

    private boolean follow(int slot) {
        if (!entry.has(slot)) {
            return false;
        }
        offset = entry.value(slot);
        switch (entry.form(slot)) {
            case Form.REF1, Form.REF2, Form.REF4, Form.REF8, Form.REF_UDATA ->
                offset += unit.layout.header().start();
            case Form.REF_ADDR -> {
                UnitHeader header = unit.layout.header();
                if (offset < header.start() || offset >= header.end()) {
                    // The other units of a .dwo file are known only through their skeletons.
                    if (unit.layout.skeleton() != null) {
                        return false;
                    }
                    enter(unit.layout.owner());
                }
            }
            case Form.GNU_REF_ALT, Form.REF_SUP4, Form.REF_SUP8 -> enter(unit.supplement());
            default -> {
                return false;
            }
        }
        unit.read(offset, entry);
        return true;
    }

    private void enter(DwarfContext file) {
        UnitLayout layout = file.unitHolding(offset);
        if (layout == null) {
            throw unit.error("damaged: a reference leads to no unit");
        }
        UnitReader known = others.get(layout);
        if (known == null) {
            if (others.size() == MAX_OTHER_UNITS) {
                others.clear();
            }
            known = new UnitReader(layout, home.cursors);
            others.put(layout, known);
        }
        unit = known;
    }
}
