package dev.sledlens.dwarf;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.text.Fault;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds the rest of a skeleton unit in a .dwp or .dwo file, DWARF 5 section 7.3. */
final class SplitUnits {
    /** How a skeleton unit names its split unit. */
    record DwoLink(String dwoName, long dwoId, long rangesBase) {}

    private static final int SECT_INFO = 1;
    private static final int SECT_ABBREV = 3;
    private static final int SECT_STR_OFFSETS = 6;
    private static final int SECT_RNGLISTS = 8;
    private static final int INDEX_HEADER = 16;
    private static final int MAX_COLUMNS = 16;
    private static final int WINDOW = 256;

    private final UnitLayout skeleton;
    private final DwoLink link;
    private final Consumer<Fault> problems;

    SplitUnits(UnitLayout skeleton, DwoLink link, Consumer<Fault> problems) {
        this.skeleton = skeleton;
        this.link = link;
        this.problems = problems;
    }

    UnitLayout find(SplitInputs inputs) {
        DwarfInput dwp = inputs.findPackage();
        UnitLayout found = dwp == null ? null : inPackage(dwp);
        if (found != null) {
            return found;
        }
        List<DwarfInput> objects = inputs.findObjects(link.dwoName(), skeleton.compilationFolder());
        for (DwarfInput object : objects) {
            for (ByteSource info : object.sections(".debug_info.dwo")) {
                found = match(info, sections(object));
                if (found != null) {
                    return found;
                }
            }
        }
        DwarfInput wrong = objects.isEmpty() ? dwp : objects.get(0);
        if (wrong != null) {
            throw new BadInputException(wrong.name(), "is from another build: it does not hold " + link.dwoName());
        }
        throw new BadInputException(
                link.dwoName(), "this split debug file was not found; add its folder to debugDirectories");
    }

    private DebugSections sections(DwarfInput input) {
        return skeleton.sections()
                .withSplit(
                        DebugSections.section(input, ".debug_abbrev.dwo", problems),
                        DebugSections.section(input, ".debug_str.dwo", problems),
                        DebugSections.section(input, ".debug_str_offsets.dwo", problems),
                        DebugSections.section(input, ".debug_rnglists.dwo", problems));
    }

    private @Nullable UnitLayout match(ByteSource info, DebugSections sections) {
        for (UnitHeader header : UnitHeader.readAll(info, sections.order(), problems)) {
            UnitLayout layout = skeleton.split(sections, header, link.rangesBase());
            DieAttributes root = new DieAttributes();
            new UnitReader(layout).readRoot(root);
            if ((root.has(DieAttributes.GNU_DWO_ID) ? root.value(DieAttributes.GNU_DWO_ID) : header.dwoId())
                    == link.dwoId()) {
                return layout;
            }
        }
        return null;
    }

    private @Nullable UnitLayout inPackage(DwarfInput dwp) {
        Cursor index = new Cursor(DebugSections.section(dwp, ".debug_cu_index", problems), dwp.order(), WINDOW);
        index.skip(4); // The version: 2 and 5 differ only in columns that DWARF 4 has no use for here.
        long columns = index.u32();
        long units = index.u32();
        long slots = index.u32();
        if (columns > MAX_COLUMNS || slots * 12 > index.remaining()) {
            throw index.error("damaged: the index is larger than its section");
        }
        long row = row(index, slots);
        if (row == 0) {
            return null;
        }
        DebugSections whole = sections(dwp);
        ByteSource[] parts = new ByteSource[SECT_RNGLISTS + 1];
        parts[SECT_INFO] = DebugSections.section(dwp, ".debug_info.dwo", problems);
        parts[SECT_ABBREV] = whole.abbrev();
        parts[SECT_STR_OFFSETS] = whole.strOffsets();
        parts[SECT_RNGLISTS] = skeleton.encoding().version() >= 5 ? whole.rnglists() : null;
        long table = INDEX_HEADER + slots * 12;
        for (long column = 0; column < columns; column++) {
            long kind = index.seek(table + column * 4).u32();
            if (kind < parts.length && parts[(int) kind] != null) {
                long offset = index.seek(table + (row * columns + column) * 4).u32();
                long size = index.seek(table + ((units + row) * columns + column) * 4)
                        .u32();
                parts[(int) kind] = parts[(int) kind].slice("", offset, size);
            }
        }
        ByteSource rnglists = parts[SECT_RNGLISTS] != null ? parts[SECT_RNGLISTS] : whole.rnglists();
        return match(
                parts[SECT_INFO], whole.withSplit(parts[SECT_ABBREV], whole.str(), parts[SECT_STR_OFFSETS], rnglists));
    }

    /** The unit's row in the index, from 1; 0 if it has none. */
    private long row(Cursor index, long slots) {
        long mask = slots - 1;
        long slot = link.dwoId() & mask;
        for (long probes = 0; probes < slots; probes++) {
            long row = index.seek(INDEX_HEADER + slots * 8 + slot * 4).u32();
            if (row == 0 || index.seek(INDEX_HEADER + slot * 8).u64() == link.dwoId()) {
                return row;
            }
            slot = (slot + (((link.dwoId() >>> 32) & mask) | 1)) & mask;
        }
        return 0;
    }
}
