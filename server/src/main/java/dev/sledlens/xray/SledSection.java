package dev.sledlens.xray;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.SiteKind;
import java.util.List;

/**
 * Reads {@code xray_instr_map}. An entry is the sled's and the function's address, then a byte each of kind,
 * always-instrument and version, padded to four words.
 */
public final class SledSection {
    static final String NAME = "xray_instr_map";
    static final int WORDS_PER_ENTRY = 4;
    static final int SCAN_WINDOW = 1 << 16;

    private static final int MAX_SLEDS = 1 << 28;
    /** A compressed section can announce any size, so room for more is made only as entries arrive. */
    private static final int MAX_RESERVED_SLEDS = 1 << 21;

    private static final int SLEDS_PER_REPORT = 1 << 15;
    private static final int FIRST_RELATIVE_VERSION = 2;

    private final ByteSource bytes;
    private final Cursor cursor;
    private final AddressFields fields;
    private final int wordSize;
    private final int entrySize;

    private SledSection(BinaryFile file, Section section) {
        bytes = section.bytes();
        cursor = new Cursor(bytes, file.order(), SCAN_WINDOW);
        fields = new AddressFields(file, section);
        wordSize = file.wordSize();
        entrySize = WORDS_PER_ENTRY * wordSize;
    }

    /** Whether the file has sleds to read. Looks at the headers alone. */
    public static boolean isPresent(BinaryFile file) {
        for (Section section : file.sections(NAME)) {
            if (section.hasBytes() && section.size() != 0) {
                return true;
            }
        }
        return false;
    }

    /** Whether only the table's header is left, as in a separate debug file. */
    public static boolean isStripped(BinaryFile file) {
        for (Section section : file.sections(NAME)) {
            if (!section.hasBytes()) {
                return !isPresent(file);
            }
        }
        return false;
    }

    /** The sleds of all the file's sled sections, of which an object has one per function. Empty if it has none. */
    public static SledTable read(BinaryFile file, Progress progress) {
        List<Section> sections = file.sections(NAME);
        long total = 0;
        for (Section section : sections) {
            total += entryCount(file, section.bytes());
            if (total > MAX_SLEDS) {
                throw new BadInputException(section.bytes().name(), "more sleds than the limit of " + MAX_SLEDS);
            }
        }
        SledTable.Builder builder = new SledTable.Builder((int) Math.min(total, MAX_RESERVED_SLEDS));
        long done = 0;
        for (Section section : sections) {
            SledSection reader = new SledSection(file, section);
            while (reader.cursor.remaining() > 0) {
                progress.report(done, total);
                done += reader.readSome(builder);
            }
        }
        SledTable table = builder.build();
        if (table.functionCount() == 1 && table.functionAddress(0) == 0 && table.version(0) < FIRST_RELATIVE_VERSION) {
            throw new BadInputException(
                    sections.get(0).bytes().name(),
                    0,
                    "every function address is 0: the table is blank, or was copied without the relocations that"
                            + " fill it in (.rela.dyn)");
        }
        return table;
    }

    private static long entryCount(BinaryFile file, ByteSource bytes) {
        int entrySize = WORDS_PER_ENTRY * file.wordSize();
        long excess = bytes.size() % entrySize;
        if (excess != 0) {
            throw new BadInputException(
                    bytes.name(),
                    bytes.size() - excess,
                    "the sled table's size, " + bytes.size() + " bytes, is not a multiple of an entry's " + entrySize);
        }
        return bytes.size() / entrySize;
    }

    private int readSome(SledTable.Builder builder) {
        int count = (int) Math.min(cursor.remaining() / entrySize, SLEDS_PER_REPORT);
        for (int i = 0; i < count; i++) {
            readEntry(builder);
        }
        return count;
    }

    private void readEntry(SledTable.Builder builder) {
        long offset = cursor.position();
        long sled = cursor.unsigned(wordSize);
        long function = cursor.unsigned(wordSize);
        int kind = cursor.u8();
        boolean always = cursor.u8() != 0;
        int version = cursor.u8();
        cursor.skip(2L * wordSize - 3);
        if (kind >= SiteKind.SLED_KINDS || version > SledTable.MAX_VERSION) {
            throw unknown(offset, kind >= SiteKind.SLED_KINDS ? "kind " + kind : "version " + version);
        }
        if (version >= FIRST_RELATIVE_VERSION) {
            sled = fields.relative(offset, sled);
            function = fields.relative(offset + wordSize, function);
        } else {
            sled = fields.absolute(offset, sled);
            function = fields.absolute(offset + wordSize, function);
        }
        builder.add(sled, function, SiteKind.ofCode(kind), always, version);
    }

    private BadInputException unknown(long offset, String what) {
        return new BadInputException(
                bytes.name(), offset, "unknown sled " + what + ": the table is damaged, or from a newer compiler");
    }
}
