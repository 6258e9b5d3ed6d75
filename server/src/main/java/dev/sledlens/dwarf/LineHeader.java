package dev.sledlens.dwarf;

import dev.sledlens.bytes.Cursor;

/** The fixed part of a line table's header, DWARF 5 section 6.2.4. The file list follows it. */
final class LineHeader {
    final UnitEncoding encoding;
    final long programStart;
    final long end;
    final int instructionLength;
    final int lineBase;
    final int lineRange;
    final int opcodeBase;
    final byte[] operandCounts;

    LineHeader(Cursor cursor, int unitAddressSize) {
        UnitEncoding.InitialLength extent = UnitEncoding.InitialLength.read(cursor);
        end = extent.end();
        int version = UnitEncoding.readVersion(cursor);
        int addressSize = unitAddressSize;
        if (version >= 5) {
            addressSize = UnitEncoding.readAddressSize(cursor);
            cursor.skip(1); // segment_selector_size
        }
        encoding = new UnitEncoding(version, extent.offsetSize(), addressSize);
        long headerLength = cursor.unsigned(extent.offsetSize());
        if (headerLength < 0 || headerLength > end - cursor.position()) {
            throw cursor.error("damaged: a line table's header is longer than the table");
        }
        programStart = cursor.position() + headerLength;
        instructionLength = cursor.u8();
        cursor.skip(version >= 4 ? 2 : 1); // maximum_operations_per_instruction, default_is_stmt
        lineBase = (byte) cursor.u8();
        lineRange = cursor.u8();
        opcodeBase = cursor.u8();
        if (lineRange == 0 || opcodeBase == 0) {
            throw cursor.error("damaged: a line table has a line range or an opcode base of 0");
        }
        operandCounts = cursor.bytes(opcodeBase - 1);
    }
}
