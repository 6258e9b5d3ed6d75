package dev.sledlens.binary;

import java.util.List;

/** Applies the relocations of one section of an ELF object file, as a linker would at the made-up addresses. */
record ElfRelocator(ElfFile file, ElfSection target, List<ElfSection> tables) implements RelocatedBytes.Relocator {
    private static final int R_NONE = 0;

    @Override
    public void apply(RelocationTarget fields) {
        long[] symbols = file.symbolEntries().values();
        for (ElfSection table : tables) {
            for (ElfRelocationReader entry = new ElfRelocationReader(file, table); entry.next(); ) {
                if (entry.symbol >= symbols.length) {
                    throw fields.error(entry.offset, "damaged: a relocation refers to a symbol that does not exist");
                }
                ElfRelocationType type = ElfRelocationType.of(file.machine(), entry.type);
                if (type != null) {
                    apply(fields, entry, type, symbols[(int) entry.symbol]);
                } else if (entry.type != R_NONE && !mayStayUnapplied()) {
                    throw fields.error(
                            entry.offset,
                            "relocation type " + entry.type + " of " + file.architecture() + " is not supported");
                }
            }
        }
    }

    /** On a known target, the only unhandled relocations in debug sections are those of thread-local variables. */
    private boolean mayStayUnapplied() {
        return target.name().startsWith(".debug_") && !file.architecture().startsWith("machine-");
    }

    private void apply(RelocationTarget fields, ElfRelocationReader entry, ElfRelocationType type, long symbol) {
        boolean uleb = type.bits() == ElfRelocationType.ULEB128;
        int size = (type.bits() + 7) / 8;
        long old = uleb ? fields.getUleb(entry.offset) : fields.get(entry.offset, size);
        long operand = symbol + (entry.hasAddend ? entry.addend : old);
        long value =
                switch (type.operation()) {
                    case SET -> operand;
                    case PC_RELATIVE -> operand - (target.address() + entry.offset);
                    case ADD -> old + operand;
                    case SUBTRACT -> old - operand;
                };
        if (uleb) {
            fields.putUleb(entry.offset, value);
        } else {
            fields.put(entry.offset, size, type.bits() == 6 ? (old & 0xc0) | (value & 0x3f) : value);
        }
    }
}
