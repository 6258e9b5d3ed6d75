package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import java.util.HashMap;
import java.util.Map;

/** Collects the addends of the loader's relative relocations in one section. Other kinds leave the value in place. */
final class ElfRelativeRelocations {
    private static final int GROUPED_BY_INFO = 1;
    private static final int GROUPED_BY_OFFSET_DELTA = 2;
    private static final int GROUPED_BY_ADDEND = 4;
    private static final int GROUP_HAS_ADDEND = 8;

    private final ElfFile file;
    private final Section target;
    private final Map<Long, Long> values = new HashMap<>();

    private ElfRelativeRelocations(ElfFile file, Section target) {
        this.file = file;
        this.target = target;
    }

    static Map<Long, Long> in(ElfFile file, Section target) {
        ElfRelativeRelocations found = new ElfRelativeRelocations(file, target);
        for (ElfSection table : file.sectionTable()) {
            // The relocations that --emit-relocs keeps are not loaded, and were applied already.
            if (!table.header().has(ElfSectionHeader.SHF_ALLOC)) {
                continue;
            }
            if (table.header().type() == ElfSectionHeader.SHT_RELA) {
                for (ElfRelocationReader entry = new ElfRelocationReader(file, table); entry.next(); ) {
                    found.add(entry.offset, entry.type, entry.addend);
                }
            } else if (table.header().type() == ElfSectionHeader.SHT_ANDROID_RELA) {
                found.addPacked(file.cursor(table.stored()));
            }
        }
        return found.values;
    }

    private void add(long address, int type, long addend) {
        if (target.contains(address) && ElfRelocationType.isRelative(file.machine(), type)) {
            values.put(address, file.wordSize() == 8 ? addend : addend & 0xffff_ffffL);
        }
    }

    /** The format of lld's {@code --pack-dyn-relocs=android}: groups of SLEB128 differences. */
    private void addPacked(Cursor cursor) {
        cursor.skip(4); // "APS2"
        long left = cursor.sleb();
        // A group can repeat a relocation without further bytes, but each needs a word of the file to apply to.
        if (left > file.source().size() / file.wordSize()) {
            throw cursor.error("damaged: more relocations than the file has words");
        }
        long address = cursor.sleb();
        long addend = 0;
        while (left > 0) {
            long count = cursor.sleb();
            if (count < 0 || count > left) {
                throw cursor.error("damaged: a group of relocations is larger than its table");
            }
            left -= count;
            long flags = cursor.sleb();
            boolean sameStep = (flags & GROUPED_BY_OFFSET_DELTA) != 0;
            boolean sameInfo = (flags & GROUPED_BY_INFO) != 0;
            boolean hasAddend = (flags & GROUP_HAS_ADDEND) != 0;
            boolean sameAddend = (flags & GROUPED_BY_ADDEND) != 0;
            long step = sameStep ? cursor.sleb() : 0;
            long info = sameInfo ? cursor.sleb() : 0;
            addend = hasAddend ? addend + (sameAddend ? cursor.sleb() : 0) : 0;
            for (; count > 0; count--) {
                address += sameStep ? step : cursor.sleb();
                info = sameInfo ? info : cursor.sleb();
                addend += hasAddend && !sameAddend ? cursor.sleb() : 0;
                add(address, (int) info, addend);
            }
        }
    }
}
