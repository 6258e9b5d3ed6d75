package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;

/** Leaves the addresses from {@code first} to {@code last} as they are, and knows no others. */
record SameAddresses(long first, long last) implements AddressMap {
    /** The members of an archive follow each other in one address space. */
    static AddressMap ofMember(BinaryFile member) {
        long first = Long.MAX_VALUE;
        long last = 0;
        for (Section section : member.sections()) {
            if (section.executable()) {
                first = Math.min(first, section.address());
                last = Math.max(last, section.address() + section.size());
            }
        }
        return new SameAddresses(first, last);
    }

    @Override
    public long toBinary(long dwarfAddress) {
        return toDwarf(dwarfAddress);
    }

    @Override
    public long toDwarf(long address) {
        return Long.compareUnsigned(address, first) >= 0 && Long.compareUnsigned(address, last) <= 0 ? address : NONE;
    }
}
