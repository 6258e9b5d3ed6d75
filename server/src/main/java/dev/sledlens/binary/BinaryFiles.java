package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Opens a file of any supported container format. */
public final class BinaryFiles {
    private BinaryFiles() {}

    /** Whether a file that starts with these 8 bytes is ELF, Mach-O or an archive. */
    public static boolean recognizes(byte[] first8Bytes) {
        return Magic.of(first8Bytes).refusal() == null;
    }

    /** Of a universal file, opens the slice that this computer would run, or else the first of 64 bits. */
    public static BinaryFile open(ByteSource source) {
        return open(source, null);
    }

    /** Refuses a file that has no code for the architecture. Apple's {@code arm64} is {@code aarch64}. */
    public static BinaryFile open(ByteSource source, @Nullable String architecture) {
        if (Magic.of(source) == Magic.UNIVERSAL) {
            UniversalFile universal = UniversalFile.read(source);
            return openSlice(universal.slice(architecture), universal.architectures());
        }
        BinaryFile file = openSlice(source, List.of());
        if (architecture != null) {
            UniversalFile.indexOf(source.name(), file.architectures(), architecture);
        }
        return file;
    }

    private static BinaryFile openSlice(ByteSource source, List<String> slices) {
        Magic magic = Magic.of(source);
        return magic == Magic.ARCHIVE || magic == Magic.THIN_ARCHIVE
                ? new Archive(source, slices)
                : openSingle(source, new AddressSpace(), slices);
    }

    /** Opens an ELF or Mach-O file, which unlike an archive or a universal file holds no others. */
    static BinaryFile openSingle(ByteSource source, AddressSpace space, List<String> slices) {
        Magic magic = Magic.of(source);
        if (magic == Magic.ELF) {
            return new ElfFile(source, space);
        }
        if (magic == Magic.MACH_O) {
            return new MachOFile(source, space, slices);
        }
        String refusal = magic.refusal();
        throw new BadInputException(
                source.name(), refusal != null ? refusal : "is an archive or universal file inside another");
    }
}
