package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import org.jspecify.annotations.Nullable;

/** Opens a file of any supported container format. */
public final class BinaryFiles {
    private BinaryFiles() {}

    /** Whether a file that starts with these 8 bytes is ELF, Mach-O or an archive. */
    public static boolean recognizes(byte[] first8Bytes) {
        return Magic.of(first8Bytes).refusal() == null;
    }

    public static BinaryFile open(ByteSource source) {
        return open(source, null);
    }

    public static BinaryFile open(ByteSource source, @Nullable String architecture) {
        Magic magic = Magic.of(source);
        if (magic != Magic.ELF) {
            throw new BadInputException(source.name(), String.valueOf(magic.refusal()));
        }
        return new ElfFile(source, new AddressSpace());
    }
}
