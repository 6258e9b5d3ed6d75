package dev.sledlens.dwarf;

import com.carrotsearch.hppc.LongArrayList;
import dev.sledlens.bytes.Cursor;

/** The addresses that an entry covers, as begin and end of each range in turn. DWARF 5 section 2.17. */
final class AddressRanges {
    private static final int END_OF_LIST = 0;
    private static final int BASE_ADDRESSX = 1;
    private static final int STARTX_ENDX = 2;
    private static final int STARTX_LENGTH = 3;
    private static final int OFFSET_PAIR = 4;
    private static final int BASE_ADDRESS = 5;
    private static final int START_END = 6;
    private static final int START_LENGTH = 7;

    private AddressRanges() {}

    static long[] of(DieAttributes entry, UnitReader unit) {
        if (entry.has(DieAttributes.RANGES)) {
            return unit.layout.encoding().version() >= 5 ? rangeList(entry, unit) : pairs(entry, unit);
        }
        if (!entry.has(DieAttributes.LOW_PC)) {
            return new long[0];
        }
        long low = unit.address(entry, DieAttributes.LOW_PC);
        boolean absolute = entry.has(DieAttributes.HIGH_PC) && UnitReader.isAddress(entry.form(DieAttributes.HIGH_PC));
        return new long[] {
            low, absolute ? unit.address(entry, DieAttributes.HIGH_PC) : low + entry.value(DieAttributes.HIGH_PC)
        };
    }

    static boolean contain(long[] ranges, long address) {
        for (int i = 0; i < ranges.length; i += 2) {
            if (Long.compareUnsigned(address - ranges[i], ranges[i + 1] - ranges[i]) < 0) {
                return true;
            }
        }
        return false;
    }

    private static long[] pairs(DieAttributes entry, UnitReader unit) {
        UnitLayout layout = unit.layout;
        int size = layout.encoding().addressSize();
        Cursor cursor =
                unit.cursors.at(layout.sections().ranges(), layout.rangesBase() + entry.value(DieAttributes.RANGES));
        LongArrayList ranges = new LongArrayList();
        long base = layout.baseAddress();
        while (true) {
            long begin = cursor.unsigned(size);
            long end = cursor.unsigned(size);
            if (begin == 0 && end == 0) {
                return ranges.toArray();
            }
            if (begin == layout.encoding().largestAddress()) {
                base = end;
            } else {
                add(ranges, base + begin, end - begin);
            }
        }
    }

    private static long[] rangeList(DieAttributes entry, UnitReader unit) {
        UnitLayout layout = unit.layout;
        int size = layout.encoding().addressSize();
        Cursor cursor = unit.cursors.at(layout.sections().rnglists(), listOffset(entry, unit));
        LongArrayList ranges = new LongArrayList();
        long base = layout.baseAddress();
        for (int kind = cursor.u8(); kind != END_OF_LIST; kind = cursor.u8()) {
            switch (kind) {
                case BASE_ADDRESSX -> base = unit.indexedAddress(cursor.uleb());
                case BASE_ADDRESS -> base = cursor.unsigned(size);
                case STARTX_LENGTH -> add(ranges, unit.indexedAddress(cursor.uleb()), cursor.uleb());
                case START_LENGTH -> add(ranges, cursor.unsigned(size), cursor.uleb());
                case STARTX_ENDX -> {
                    long begin = unit.indexedAddress(cursor.uleb());
                    add(ranges, begin, unit.indexedAddress(cursor.uleb()) - begin);
                }
                case START_END -> {
                    long begin = cursor.unsigned(size);
                    add(ranges, begin, cursor.unsigned(size) - begin);
                }
                case OFFSET_PAIR -> {
                    long begin = cursor.uleb();
                    add(ranges, base + begin, cursor.uleb() - begin);
                }
                default -> throw cursor.error("unknown range list entry " + kind);
            }
        }
        return ranges.toArray();
    }

    private static long listOffset(DieAttributes entry, UnitReader unit) {
        long value = entry.value(DieAttributes.RANGES);
        if (entry.form(DieAttributes.RANGES) != Form.RNGLISTX) {
            return value;
        }
        long base = unit.layout.rnglistsBase();
        int size = unit.layout.encoding().offsetSize();
        return base
                + unit.cursors
                        .at(unit.layout.sections().rnglists(), base + value * size)
                        .unsigned(size);
    }

    private static void add(LongArrayList ranges, long begin, long length) {
        if (length > 0) {
            ranges.add(begin);
            ranges.add(begin + length);
        }
    }
}
