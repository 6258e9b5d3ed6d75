package dev.sledlens.probes;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.model.ProbeSite;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Reads one {@code .note.stapsdt} section: the ELF notes that {@code <sys/sdt.h>} writes, one for each site. */
final class SdtNotes {
    /** The macros of sys/sdt.h take up to 12 arguments. */
    static final int MAX_ARGUMENTS = 24;

    private static final int NT_STAPSDT = 3;
    private static final byte[] OWNER = "stapsdt\0".getBytes(StandardCharsets.US_ASCII);
    private static final int HEADER_SIZE = 20;
    private static final int MAX_PADDING = 7;

    private final BinaryFile file;
    private final SiteCheck sections;
    private final ByteSource bytes;
    private final Cursor cursor;
    private final long baseAddress;

    SdtNotes(BinaryFile file, SiteCheck sections, ByteSource bytes) {
        this.file = file;
        this.sections = sections;
        this.bytes = bytes;
        this.cursor = new Cursor(bytes, file.order());
        // An archive has a base section in each member, and nothing has moved in it.
        Section base = file.kind() == BinaryFile.Kind.OBJECT ? null : file.section(".stapsdt.base");
        this.baseAddress = base == null ? 0 : base.address();
    }

    void read(ProbeCollector collector) {
        long offset = 0;
        while (offset < bytes.size()) {
            try {
                offset = cursor.seek(offset).s32() == 0 ? offset + 4 : readNote(offset, collector);
            } catch (BadInputException damage) {
                collector.report(damage);
                do {
                    offset += 4;
                } while (offset < bytes.size() && !startsNote(offset));
            }
        }
    }

    private boolean startsNote(long offset) {
        if (bytes.size() - offset < HEADER_SIZE || cursor.seek(offset).s32() != OWNER.length) {
            return false;
        }
        cursor.skip(4);
        return cursor.s32() == NT_STAPSDT && Arrays.equals(cursor.bytes(OWNER.length), OWNER);
    }

    /** Returns where the next note starts. */
    private long readNote(long offset, ProbeCollector collector) {
        if (!startsNote(offset)) {
            throw new BadInputException(bytes.name(), offset, "damaged: no probe note starts here");
        }
        long end = offset + HEADER_SIZE + cursor.seek(offset + 4).u32();
        long address = cursor.seek(offset + HEADER_SIZE).unsigned(file.wordSize());
        long base = cursor.unsigned(file.wordSize());
        long semaphore = cursor.unsigned(file.wordSize());
        String provider = cursor.string();
        String name = cursor.string();
        List<String> arguments = SdtArguments.split(cursor.string(), MAX_ARGUMENTS + 1);
        if (provider.isEmpty() || name.isEmpty() || end < cursor.position() || end > cursor.position() + MAX_PADDING) {
            throw new BadInputException(bytes.name(), offset, "damaged: a probe note's strings do not fit its size");
        }
        if (arguments.size() > MAX_ARGUMENTS) {
            throw new BadInputException(bytes.name(), offset, "more arguments than the limit of " + MAX_ARGUMENTS);
        }

        // Tools such as prelink move the sections and leave the notes as they were. lld may drop the base section.
        long moved = baseAddress == 0 || base == 0 ? 0 : baseAddress - base;
        address = sections.wrap(address + moved);
        semaphore = semaphore == 0 ? 0 : sections.wrap(semaphore + moved);
        // lld keeps the notes of what it drops, with offsets for addresses. A large one can fall inside other code.
        if (sections.mayBeNop(address)) {
            collector.requireRoom(1, bytes, offset);
            collector.add(new ProbeSite(
                    provider,
                    name,
                    ProbeSite.Kind.PROBE,
                    ProbeSite.Flavor.SYSTEMTAP,
                    address,
                    null,
                    arguments,
                    sections.isLoaded(semaphore) ? semaphore : 0));
        }
        // The note's stated size is not trusted here, since a damaged one may reach into the next note.
        return (cursor.position() + 3) & ~3L;
    }
}
