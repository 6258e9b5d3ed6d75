package dev.sledlens.dwarf;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.text.Fault;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** The header of a unit, DWARF 5 section 7.5.1. Offsets count from the start of {@code info}. */
record UnitHeader(
        ByteSource info, long start, long rootOffset, long end, UnitEncoding encoding, long abbrevOffset, long dwoId) {
    private static final int UT_TYPE = 2;
    private static final int UT_SKELETON = 4;
    private static final int UT_SPLIT_COMPILE = 5;
    private static final int UT_SPLIT_TYPE = 6;
    private static final int WINDOW = 64;

    /** Reads all headers but those of type units. A bad header loses its unit, and a bad length all later units. */
    static List<UnitHeader> readAll(ByteSource info, ByteOrder order, Consumer<Fault> problems) {
        List<UnitHeader> headers = new ArrayList<>();
        Cursor cursor = new Cursor(info, order, WINDOW);
        for (long start = 0, end = 0; start < info.size(); start = end) {
            end = info.size();
            try {
                UnitEncoding.InitialLength extent = UnitEncoding.InitialLength.read(cursor.seek(start));
                end = extent.end();
                // Linkers pad between units with zeros.
                if (end > cursor.position()) {
                    read(info, cursor, start, extent, headers);
                }
            } catch (BadInputException damage) {
                problems.accept(damage.fault());
            }
        }
        return headers;
    }

    private static void read(
            ByteSource info, Cursor cursor, long start, UnitEncoding.InitialLength extent, List<UnitHeader> into) {
        int version = UnitEncoding.readVersion(cursor);
        int addressSize;
        long abbrevOffset;
        long dwoId = 0;
        if (version >= 5) {
            int type = cursor.u8();
            if (type == UT_TYPE || type == UT_SPLIT_TYPE) {
                return;
            }
            addressSize = UnitEncoding.readAddressSize(cursor);
            abbrevOffset = cursor.unsigned(extent.offsetSize());
            dwoId = type == UT_SKELETON || type == UT_SPLIT_COMPILE ? cursor.u64() : 0;
        } else {
            abbrevOffset = cursor.unsigned(extent.offsetSize());
            addressSize = UnitEncoding.readAddressSize(cursor);
        }
        UnitEncoding encoding = new UnitEncoding(version, extent.offsetSize(), addressSize);
        into.add(new UnitHeader(info, start, cursor.position(), extent.end(), encoding, abbrevOffset, dwoId));
    }
}
