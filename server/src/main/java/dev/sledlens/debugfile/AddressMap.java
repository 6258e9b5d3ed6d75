package dev.sledlens.debugfile;

/** Translates between the addresses in one object's debug information and those in the binary. */
public interface AddressMap {
    /** In place of an address that is not in the binary, or not in this object. */
    long NONE = -1;

    /** For debug information that went through the linker. */
    AddressMap IDENTITY = new SameAddresses(0, NONE);

    /** The end of a range is no address of its code: translate the start, and add the length. */
    long toBinary(long dwarfAddress);

    long toDwarf(long binaryAddress);
}
