package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;

/**
 * Applies the data relocations of one section of a Mach-O object file. The addend is in place, so each adds or
 * subtracts one term, and the two halves of a SUBTRACTOR pair need not know of each other.
 */
record MachORelocator(MachOFile file, ByteSource table) implements RelocatedBytes.Relocator {
    private static final int RELOC_UNSIGNED = 0;
    private static final int ARM64_RELOC_SUBTRACTOR = 1;
    private static final int X86_64_RELOC_SUBTRACTOR = 5;

    @Override
    public void apply(RelocationTarget fields) {
        int subtractor =
                switch (file.cpu()) {
                    case MachOHeader.CPU_ARM64 -> ARM64_RELOC_SUBTRACTOR;
                    case MachOHeader.CPU_X86_64 -> X86_64_RELOC_SUBTRACTOR;
                    default -> throw fields.error(0, "object files for " + file.architecture() + " are not supported");
                };
        for (Cursor cursor = new Cursor(table, file.order()); cursor.remaining() > 0; ) {
            long offset = cursor.u32();
            // From the lowest bit: r_symbolnum (24), r_pcrel, r_length (2), r_extern, r_type (4).
            int info = cursor.s32();
            int type = info >>> 28;
            if (type != RELOC_UNSIGNED && type != subtractor) {
                throw fields.error(
                        offset, "relocation type " + type + " of " + file.architecture() + " is not supported");
            }
            int size = 1 << (info >> 25 & 3);
            int target = info & 0xff_ffff;
            long term = (info >> 27 & 1) != 0 ? symbol(fields, offset, target) : slide(target);
            fields.put(offset, size, fields.get(offset, size) + (type == subtractor ? -term : term));
        }
    }

    private long symbol(RelocationTarget fields, long offset, int index) {
        long[] values = file.symbolEntries().values();
        if (index >= values.length) {
            throw fields.error(offset, "damaged: a relocation refers to a symbol that does not exist");
        }
        return values[index];
    }

    private long slide(int sectionNumber) {
        MachOSection section = file.numbered(sectionNumber);
        return section == null ? 0 : section.slide();
    }
}
