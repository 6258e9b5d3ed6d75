package dev.sledlens.machinecode;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.Cursor;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Looks at single instructions of a binary, by address. For one thread. */
public final class CodeReader {
    /** The size of ENDBR64 and of BTI. */
    public static final int LANDING_PAD_SIZE = 4;

    private final BinaryFile file;
    private final @Nullable InstructionSet instructions;
    private final LoadedSections sections;
    private @Nullable Section section;
    private @Nullable Cursor cursor;

    public CodeReader(BinaryFile file, LoadedSections sections) {
        this.file = file;
        this.instructions = InstructionSet.of(file);
        this.sections = sections;
    }

    /** Whether a file's instructions are understood. If not, none of them is a NOP or a landing pad. */
    public static boolean decodes(BinaryFile file) {
        return InstructionSet.of(file) != null;
    }

    public boolean isCode(long address) {
        return sections.isCode(address);
    }

    /** The size of the NOP at an address, or 0. */
    public int nopSize(long address) {
        return instructions == null ? 0 : instructions.nopSize(bytesAt(address));
    }

    /** Passes the ENDBR64 or BTI at an address, if one is there. */
    public long afterLandingPad(long address) {
        return instructions != null && instructions.isLandingPad(bytesAt(address))
                ? address + LANDING_PAD_SIZE
                : address;
    }

    /** The size of the instruction at an address, in a file that is decoded. */
    public int instructionSize(long address) {
        return Objects.requireNonNull(instructions).branchDecoder().decode(bytesAt(address), 0, address);
    }

    /** Enough bytes for any instruction. Where the file has no code they are 0. */
    @SuppressWarnings("ReferenceEquality") // A file has one object for each section.
    public byte[] bytesAt(long address) {
        Section holder = sections.at(address);
        if (holder == null || !holder.executable() || !holder.hasBytes()) {
            return new byte[BranchDecoder.LOOKAHEAD];
        }
        if (cursor == null || holder != section) {
            section = holder;
            cursor = new Cursor(holder.bytes(), file.order());
        }
        cursor.seek(address - holder.address());
        return Arrays.copyOf(
                cursor.bytes((int) Math.min(cursor.remaining(), BranchDecoder.LOOKAHEAD)), BranchDecoder.LOOKAHEAD);
    }
}
