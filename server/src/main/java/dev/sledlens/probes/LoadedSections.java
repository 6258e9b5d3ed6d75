package dev.sledlens.probes;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.SortedKeys;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What lies at an address of a binary, which tells a real site from a damaged or dropped one. */
final class LoadedSections {
    private static final int AARCH64_NOP = 0xd503201f;

    private final BinaryFile file;
    private final List<Section> loaded = new ArrayList<>();
    private final SortedKeys starts;

    LoadedSections(BinaryFile file) {
        this.file = file;
        for (Section section : file.sections()) {
            if (section.size() != 0 && (section.address() != 0 || section.executable())) {
                loaded.add(section);
            }
        }
        long[] addresses = new long[loaded.size()];
        for (int i = 0; i < addresses.length; i++) {
            addresses[i] = loaded.get(i).address();
        }
        starts = new SortedKeys(addresses);
    }

    /** Address arithmetic wraps at the word size. */
    long wrap(long address) {
        return file.wordSize() == 4 ? address & 0xffff_ffffL : address;
    }

    boolean isX86() {
        return switch (file.architecture()) {
            case "x86_64", "i386" -> true;
            default -> false;
        };
    }

    boolean isLoaded(long address) {
        return sectionAt(address) != null;
    }

    boolean isCode(long address) {
        Section section = sectionAt(address);
        return section != null && section.executable();
    }

    /** Whether an address is in code, and holds a no-op as far as we have the bytes and know the target. */
    boolean mayBeNop(long address) {
        Section section = sectionAt(address);
        if (section == null || !section.executable()) {
            return false;
        }
        if (!section.hasBytes()) {
            return true;
        }
        Cursor code = new Cursor(section.bytes(), ByteOrder.LITTLE_ENDIAN, 4).seek(address - section.address());
        if (isX86()) {
            int opcode = code.u8();
            return opcode == 0x90 || (opcode == 0x0f && code.remaining() > 0 && code.u8() == 0x1f);
        }
        return !file.architecture().equals("aarch64") || (code.remaining() >= 4 && code.s32() == AARCH64_NOP);
    }

    private @Nullable Section sectionAt(long address) {
        int rank = starts.floor(address);
        Section section = rank < 0 ? null : loaded.get(starts.position(rank));
        return section != null && section.contains(address) ? section : null;
    }
}
