package dev.sledlens.probes;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import java.nio.ByteOrder;
import java.util.Map;

/** Turns the offsets of a DOF into addresses, which each system does in its own way. */
final class DofAddresses {
    private final BinaryFile file;
    private final SiteCheck sections;
    private final long sectionAddress;
    private final boolean machO;
    private final Map<Long, Long> relocated;

    DofAddresses(BinaryFile file, SiteCheck sections, Section section) {
        this.file = file;
        this.sections = sections;
        this.sectionAddress = section.address();
        this.machO = file.format() == BinaryFile.Format.MACH_O;
        this.relocated = machO ? Map.of() : file.dynamicRelocations(section);
    }

    /**
     * What a probe's offsets count from: the DOF itself on macOS, elsewhere the function in the probe's address field.
     */
    long origin(Dof dof, long field, boolean relativeToField) {
        if (machO) {
            // On x86 Apple's linker records the operand of the call that it replaced, one byte into the instruction.
            return sectionAddress + dof.start() - (sections.isX86() ? 1 : 0);
        }
        // The field has 64 bits everywhere. A 32-bit linker fills its low half.
        boolean secondHalf = file.wordSize() == 4 && file.order() == ByteOrder.BIG_ENDIAN;
        long fieldAddress = sectionAddress + field + (secondHalf ? 4 : 0);
        long stored = dof.at(field).u64();
        return relativeToField ? fieldAddress + stored : relocated.getOrDefault(fieldAddress, stored);
    }

    long site(long origin, int offset) {
        return sections.wrap(origin + (machO ? offset : Integer.toUnsignedLong(offset)));
    }

    boolean isCode(long address) {
        return sections.isCode(address);
    }

    /** The object that {@code dtrace -G} writes describes functions of other files. */
    boolean mayDescribeOtherFiles() {
        return file.kind() == BinaryFile.Kind.OBJECT;
    }
}
