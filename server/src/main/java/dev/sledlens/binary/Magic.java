package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** What the first bytes of a file say it is. */
enum Magic {
    ELF(null),
    MACH_O(null),
    UNIVERSAL(null),
    ARCHIVE(null),
    THIN_ARCHIVE(null),
    EMPTY("is empty"),
    SHORT("is too short to be an ELF or Mach-O file or an archive"),
    UNWRITTEN("starts with zeros; the linker may still be writing it"),
    PE("is a Windows (PE) file; only ELF and Mach-O files are supported"),
    BITCODE("is LLVM bitcode (-flto), which holds no machine code yet; use the linked program"),
    WASM("is WebAssembly; only ELF and Mach-O files are supported"),
    SCRIPT("is a script, not an ELF or Mach-O file; use the program that it starts"),
    OTHER("is not an ELF or Mach-O file or an archive");

    private static final int SIZE = 8;
    // A Java class file has the magic of a universal file, and its version, from 45, where that counts its slices.
    private static final int FIRST_JAVA_VERSION = 45;

    private final @Nullable String refusal;

    Magic(@Nullable String refusal) {
        this.refusal = refusal;
    }

    /** Why such a file cannot be opened, or null if it can. */
    @Nullable
    String refusal() {
        return refusal;
    }

    static Magic of(ByteSource source) {
        return of(source.bytes(0, (int) Math.min(SIZE, source.size())));
    }

    static Magic of(byte[] start) {
        if (start.length < SIZE) {
            return start.length == 0 ? EMPTY : SHORT;
        }
        int first = ByteBuffer.wrap(start).getInt(0);
        int second = ByteBuffer.wrap(start).getInt(4);
        return switch (first) {
            case 0x7f45_4c46 -> ELF;
            case 0xfeed_face, 0xfeed_facf, 0xcefa_edfe, 0xcffa_edfe -> MACH_O;
            case 0xcafe_babe, 0xcafe_babf -> second > 0 && second < FIRST_JAVA_VERSION ? UNIVERSAL : OTHER;
            case 0x213c_6172 -> second == 0x6368_3e0a ? ARCHIVE : OTHER; // "!<arch>\n"
            case 0x213c_7468 -> second == 0x696e_3e0a ? THIN_ARCHIVE : OTHER; // "!<thin>\n"
            case 0x4243_c0de, 0xdec0_170b -> BITCODE;
            case 0x0061_736d -> WASM;
            case 0 -> second == 0 ? UNWRITTEN : OTHER;
            default -> start[0] == 'M' && start[1] == 'Z' ? PE : start[0] == '#' && start[1] == '!' ? SCRIPT : OTHER;
        };
    }
}
