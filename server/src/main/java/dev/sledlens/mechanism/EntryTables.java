package dev.sledlens.mechanism;

import dev.sledlens.binary.AddressTable;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.machinecode.CodeReader;
import java.util.function.LongConsumer;

/** Reads the tables that hold a pointer for each function, to the place where a tracer hooks its entry. */
public final class EntryTables {
    /** Linkers leave the pointer to dropped code at 0, or at its offset in its function. */
    private static final int DROPPED_BELOW = 256;

    private EntryTables() {}

    /** Looks at the headers alone. */
    public static boolean hasSection(BinaryFile file, String name) {
        for (Section section : file.sections(name)) {
            if (section.hasBytes() && section.size() != 0) {
                return true;
            }
        }
        return false;
    }

    /** Reads all sections of a name, of which an object file may have one for each function. */
    public static void readSections(MechanismInput input, String name, CodeReader code, LongConsumer sites) {
        for (Section section : input.binary().sections(name)) {
            read(input, AddressTable.of(input.binary(), section), code, sites);
        }
    }

    /** A pointer that leads to no code is left out, and the first such is reported. */
    public static void read(MechanismInput input, AddressTable table, CodeReader code, LongConsumer sites) {
        boolean reported = false;
        while (table.next()) {
            long site = table.value();
            if (code.isCode(site)) {
                sites.accept(site);
            } else if (!reported && (site < -1 || site >= DROPPED_BELOW)) {
                reported = true;
                String cause = "damaged: an entry leads to 0x" + Long.toHexString(site) + ", where there is no code";
                input.problems().accept(table.error(cause).fault());
            }
        }
    }
}
