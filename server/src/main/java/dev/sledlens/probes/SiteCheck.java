package dev.sledlens.probes;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;

/** What lies at an address of a binary, which tells a real site from a damaged or dropped one. */
final class SiteCheck {
    private static final int AARCH64_NOP = 0xd503201f;

    private final BinaryFile file;
    private final LoadedSections sections;

    SiteCheck(BinaryFile file) {
        this.file = file;
        sections = new LoadedSections(file);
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
        return sections.at(address) != null;
    }

    boolean isCode(long address) {
        return sections.isCode(address);
    }

    /** Whether an address is in code, and holds a no-op as far as we have the bytes and know the target. */
    boolean mayBeNop(long address) {
        Section section = sections.at(address);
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
}
