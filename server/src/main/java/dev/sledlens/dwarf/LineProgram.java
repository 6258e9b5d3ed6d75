package dev.sledlens.dwarf;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.model.SourceFile;
import java.util.Arrays;
import java.util.function.LongPredicate;

/** Runs a line number program, DWARF 5 section 6.2.5. */
final class LineProgram {
    private static final int EXTENDED = 0;
    private static final int COPY = 1;
    private static final int ADVANCE_PC = 2;
    private static final int ADVANCE_LINE = 3;
    private static final int SET_FILE = 4;
    private static final int CONST_ADD_PC = 8;
    private static final int FIXED_ADVANCE_PC = 9;
    private static final int END_SEQUENCE = 1;
    private static final int SET_ADDRESS = 2;
    private static final int WINDOW = 32 * 1024;

    private final LineHeader header;
    private final Cursor cursor;
    private final LongPredicate isLinked;
    private final IntArrayList sequenceStarts = new IntArrayList();
    private long[] addresses = new long[1024];
    private int[] lines = new int[addresses.length];
    private int[] files = new int[addresses.length];
    private int rows;
    private int sequenceStart;

    private long address;
    private int line = 1;
    private int file = 1;

    private LineProgram(LineHeader header, Cursor cursor, LongPredicate isLinked) {
        this.header = header;
        this.cursor = cursor;
        this.isLinked = isLinked;
    }

    /** Keeps the sequences that start at a linked address: those of dropped code may lie over real ones. */
    static LineTable run(UnitReader unit, LongPredicate isLinked) {
        FileTable table = unit.files();
        if (table == null) {
            return LineTable.EMPTY;
        }
        LineHeader header = table.header;
        DebugSections sections = unit.layout.sections();
        Cursor cursor = new Cursor(sections.line(), sections.order(), WINDOW).seek(header.programStart);
        LineProgram program = new LineProgram(header, cursor, isLinked);
        while (cursor.position() < header.end) {
            program.step(cursor.u8());
        }
        return program.toTable(table);
    }

    private void step(int opcode) {
        if (opcode >= header.opcodeBase) {
            int adjusted = opcode - header.opcodeBase;
            advance(adjusted / header.lineRange);
            line += header.lineBase + adjusted % header.lineRange;
            addRow(line);
            return;
        }
        switch (opcode) {
            case EXTENDED -> extended();
            case COPY -> addRow(line);
            case ADVANCE_PC -> advance(cursor.uleb());
            case ADVANCE_LINE -> line += (int) cursor.sleb();
            case SET_FILE -> file = (int) cursor.uleb();
            case CONST_ADD_PC -> advance((255 - header.opcodeBase) / header.lineRange);
            case FIXED_ADVANCE_PC -> address += cursor.u16();
            default -> {
                for (int i = header.operandCounts[opcode - 1]; i > 0; i--) {
                    cursor.uleb();
                }
            }
        }
    }

    private void advance(long instructions) {
        address += instructions * header.instructionLength;
    }

    private void extended() {
        long length = cursor.uleb();
        if (length == 0) {
            return;
        }
        int opcode = cursor.u8();
        if (opcode == SET_ADDRESS) {
            address = cursor.unsigned((int) (length - 1));
            return;
        }
        cursor.skip(length - 1);
        if (opcode == END_SEQUENCE) {
            endSequence();
        }
    }

    private void endSequence() {
        addRow(0);
        if (rows - sequenceStart > 1 && isLinked.test(addresses[sequenceStart])) {
            sequenceStarts.add(sequenceStart);
            sequenceStart = rows;
        }
        rows = sequenceStart;
        address = 0;
        line = 1;
        file = 1;
    }

    private void addRow(int rowLine) {
        if (rows == addresses.length) {
            addresses = Arrays.copyOf(addresses, rows * 2);
            lines = Arrays.copyOf(lines, rows * 2);
            files = Arrays.copyOf(files, rows * 2);
        }
        addresses[rows] = address;
        lines[rows] = rowLine;
        files[rows++] = file;
    }

    private LineTable toTable(FileTable table) {
        SourceFile[] used = new SourceFile[table.count() + 1];
        for (int row = 0; row < sequenceStart; row++) {
            int number = files[row];
            if (number >= 0 && number < used.length && used[number] == null) {
                used[number] = table.file(number);
            }
        }
        sequenceStarts.add(sequenceStart);
        return new LineTable(
                Arrays.copyOf(addresses, sequenceStart),
                Arrays.copyOf(lines, sequenceStart),
                Arrays.copyOf(files, sequenceStart),
                sequenceStarts.toArray(),
                used);
    }
}
