package dev.sledlens.probes;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * One container in the DTrace Object Format of {@code <sys/dtrace.h>}: a header and typed tables, which the format
 * calls sections. All offsets here count from the start of the binary's section.
 */
final class Dof {
    static final int STRINGS = 8;
    static final int PROVIDER = 15;
    static final int PROBES = 16;
    static final int OFFSETS = 18;
    static final int IS_ENABLED_OFFSETS = 26;
    static final String NO_HEADER = "damaged: no DOF header starts here";

    private static final int RELOCATIONS = 10;
    private static final int RELOCATION_HEADER = 12;
    private static final int RELOCATION_SIZE = 24;
    private static final int DOF_RELO_DOFREL = 2;
    private static final int HEADER_SIZE = 64;
    private static final int TABLE_HEADER_SIZE = 32;
    private static final byte[] MAGIC = {0x7f, 'D', 'O', 'F'};

    /** Where a table lies. */
    record Table(long start, long size, long entrySize) {}

    private final ByteSource section;
    private final DofBudget budget;
    private final Cursor cursor;
    private final long start;
    private final long size;
    private final int version;
    private final long tableHeaders;
    private final long tableHeaderSize;
    private final long tableCount;
    private final Map<Long, List<Integer>> relocationHeaders = new HashMap<>();

    Dof(ByteSource section, long start, DofBudget budget) {
        this.section = section;
        this.budget = budget;
        this.start = start;
        byte[] ident = section.bytes(start, HEADER_SIZE);
        if (!startsAt(ident, 0)) {
            throw error(start, NO_HEADER);
        }
        version = ident[6] & 0xff;
        if (version < 1 || version > 3) {
            throw error(start, "DOF version " + version + " is not supported");
        }
        cursor = new Cursor(section, ident[5] == 2 ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN, HEADER_SIZE);
        tableHeaderSize = at(start + 24).u32();
        tableCount = cursor.u32();
        long headersOffset = cursor.u64();
        size = at(start + 48).u64();
        section.require(start, size);
        if (size < HEADER_SIZE
                || tableHeaderSize < TABLE_HEADER_SIZE
                || !fits(headersOffset, tableCount * tableHeaderSize)) {
            throw error(start, "damaged: the DOF's list of tables does not fit in it");
        }
        tableHeaders = start + headersOffset;
        budget.spend(start, tableCount * TABLE_HEADER_SIZE);
        indexRelocations();
    }

    static boolean startsAt(byte[] bytes, int offset) {
        return Arrays.equals(bytes, offset, Math.min(bytes.length, offset + MAGIC.length), MAGIC, 0, MAGIC.length);
    }

    ByteSource section() {
        return section;
    }

    long start() {
        return start;
    }

    long end() {
        return start + size;
    }

    /** Whether there are is-enabled sites, which version 2 added. */
    boolean hasIsEnabledSites() {
        return version >= 2;
    }

    long tableCount() {
        return tableCount;
    }

    int type(long index) {
        return at(tableHeaders + index * tableHeaderSize).s32();
    }

    /** The table with this index, which must be of this type and at least this size. */
    Table table(long index, int type, int minimumSize) {
        if (index >= tableCount) {
            throw error(tableHeaders, "damaged: the DOF has no table " + index);
        }
        long header = tableHeaders + index * tableHeaderSize;
        if (type(index) != type) {
            throw error(header, "damaged: DOF table " + index + " is not of type " + type);
        }
        long entrySize = at(header + 12).u32();
        long offset = cursor.u64();
        long length = cursor.u64();
        if (!fits(offset, length) || length < minimumSize) {
            throw error(header, "damaged: DOF table " + index + " has a wrong offset or size");
        }
        return new Table(start + offset, length, entrySize);
    }

    /** The one cursor of this DOF, moved to an offset. */
    Cursor at(long offset) {
        return cursor.seek(offset);
    }

    /** The cursor at an offset, after charging the bytes to be read to the budget. */
    Cursor decode(long offset, long length) {
        budget.spend(offset, length);
        return at(offset);
    }

    /** The offsets of a table's fields that hold an address relative to themselves, as FreeBSD's do. */
    Set<Long> relativeFields(long index, Table target) {
        Set<Long> fields = new HashSet<>();
        for (int header : relocationHeaders.getOrDefault(index, List.of())) {
            long listIndex =
                    decode(table(header, RELOCATION_HEADER, 12).start() + 4, 8).u32();
            Table list = table(listIndex, RELOCATIONS, 0);
            long step = Math.max(list.entrySize(), RELOCATION_SIZE);
            for (long entry = 0; entry + step <= list.size(); entry += step) {
                if (decode(list.start() + entry + 4, RELOCATION_SIZE).s32() == DOF_RELO_DOFREL) {
                    fields.add(target.start() + cursor.u64());
                }
            }
        }
        return fields;
    }

    BadInputException error(long offset, String cause) {
        return new BadInputException(section.name(), offset, cause);
    }

    private void indexRelocations() {
        for (int index = 0; index < tableCount; index++) {
            if (type(index) != RELOCATION_HEADER) {
                continue;
            }
            // A provider that needs this damaged table reports it, since its sites then lie outside the code.
            long offset = at(tableHeaders + index * tableHeaderSize + 16).u64();
            if (fits(offset, 12)) {
                long target = at(start + offset + 8).u32();
                relocationHeaders
                        .computeIfAbsent(target, key -> new ArrayList<>())
                        .add(index);
            }
        }
    }

    private boolean fits(long offset, long length) {
        return offset >= 0 && length >= 0 && length <= size - offset;
    }
}
