package dev.sledlens.binary;

import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.Lazy;
import java.util.HashMap;
import java.util.Map;

/**
 * Collects the addresses that the loader's relocations put in one section: relative ones with an explicit addend, and
 * those against a symbol that the file defines. Other kinds leave the value in place.
 */
final class ElfDynamicRelocations {
    private static final int GROUPED_BY_INFO = 1;
    private static final int GROUPED_BY_OFFSET_DELTA = 2;
    private static final int GROUPED_BY_ADDEND = 4;
    private static final int GROUP_HAS_ADDEND = 8;

    private final ElfFile file;
    private final Section target;
    private final Map<Long, Long> values = new HashMap<>();
    private final Lazy<long[]> symbolValues = new Lazy<>();

    private ElfDynamicRelocations(ElfFile file, Section target) {
        this.file = file;
        this.target = target;
    }

    static Map<Long, Long> in(ElfFile file, Section target) {
        ElfDynamicRelocations found = new ElfDynamicRelocations(file, target);
        for (ElfSection table : file.sectionTable()) {
            // The relocations that --emit-relocs keeps are not loaded, and were applied already.
            if (!table.header().has(ElfSectionHeader.SHF_ALLOC)) {
                continue;
            }
            int type = table.header().type();
            if (type == ElfSectionHeader.SHT_RELA || type == ElfSectionHeader.SHT_REL) {
                for (ElfRelocationReader entry = new ElfRelocationReader(file, table); entry.next(); ) {
                    found.add(table, entry.offset, entry.type, entry.symbol, entry.addend);
                }
            } else if (type == ElfSectionHeader.SHT_ANDROID_RELA || type == ElfSectionHeader.SHT_ANDROID_REL) {
                found.addPacked(table);
            }
        }
        return found.values;
    }

    private void add(ElfSection table, long address, int type, long symbol, long addend) {
        if (!target.contains(address)) {
            return;
        }
        boolean explicit = table.header().type() == ElfSectionHeader.SHT_RELA
                || table.header().type() == ElfSectionHeader.SHT_ANDROID_RELA;
        boolean relative = ElfRelocationType.isRelative(file.machine(), type);
        // MIPS uses its relative type against symbols too.
        long base = symbol != 0 && (relative || isAbsoluteWord(type)) ? symbolValue(table, symbol) : 0;
        if (base != 0 || (relative && explicit)) {
            long value = base + (explicit ? addend : wordAt(address));
            values.put(address, file.wordSize() == 8 ? value : value & 0xffff_ffffL);
        }
    }

    private boolean isAbsoluteWord(int type) {
        ElfRelocationType known = ElfRelocationType.of(file.machine(), type);
        return known != null
                && known.operation() == ElfRelocationType.Operation.SET
                && known.bits() == 8 * file.wordSize();
    }

    /** 0 for a symbol that another file defines. */
    private long symbolValue(ElfSection table, long symbol) {
        long[] all = symbolValues.get(
                () -> new ElfSymbols(file, file.linked(table, table.header().link())).values());
        return symbol < all.length ? all[(int) symbol] : 0;
    }

    private long wordAt(long address) {
        return new Cursor(target.bytes(), file.order(), 8)
                .seek(address - target.address())
                .unsigned(file.wordSize());
    }

    /** The format of lld's {@code --pack-dyn-relocs=android}: groups of SLEB128 differences. */
    private void addPacked(ElfSection table) {
        Cursor cursor = file.cursor(table.stored());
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
                boolean wide = file.wordSize() == 8;
                add(table, address, (int) (wide ? info : info & 0xff), info >>> (wide ? 32 : 8), addend);
            }
        }
    }
}
