package dev.sledlens.binary;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the load commands of a Mach-O file say. */
final class MachOCommands {
    /** The most sections in one file. A symbol can name only the first 255. */
    static final int MAX_SECTIONS = 1 << 16;

    private static final int LC_SEGMENT = 1;
    private static final int LC_SYMTAB = 2;
    private static final int LC_SEGMENT_64 = 0x19;
    private static final int LC_UUID = 0x1b;
    private static final int LC_FUNCTION_STARTS = 0x26;

    /** A {@code section} or {@code section_64}. The offset is 0 if it has no bytes. */
    record SectionHeader(
            String name,
            String segment,
            long address,
            long size,
            long offset,
            long relocationsOffset,
            long relocationCount,
            int flags) {}

    private final ByteSource source;
    private final int wordSize;

    final List<SectionHeader> sections = new ArrayList<>();
    ByteSource symbols;
    ByteSource strings;
    ByteSource functionStarts;
    long textAddress;
    boolean hasPageZero;

    @Nullable
    String uuid;

    MachOCommands(ByteSource source, MachOHeader header) {
        this.source = source;
        this.wordSize = header.wordSize();
        this.symbols = source.slice("symbol table", 0, 0);
        this.strings = symbols;
        this.functionStarts = symbols;
        Cursor cursor = new Cursor(header.commands(), header.order());
        for (long i = 0; i < header.commandCount(); i++) {
            long start = cursor.position();
            int command = cursor.s32();
            long end = start + cursor.u32();
            read(command, cursor);
            if (cursor.position() > end) {
                throw cursor.seek(start).error("damaged: a load command is longer than it says");
            }
            cursor.seek(end);
        }
    }

    private void read(int command, Cursor cursor) {
        switch (command) {
            case LC_SEGMENT, LC_SEGMENT_64 -> readSegment(cursor);
            case LC_SYMTAB -> {
                symbols = source.slice("symbol table", cursor.u32(), cursor.u32() * (8 + wordSize));
                strings = source.slice("string table", cursor.u32(), cursor.u32());
            }
            case LC_UUID -> uuid = HexFormat.of().formatHex(cursor.bytes(16));
            case LC_FUNCTION_STARTS -> functionStarts = source.slice("function starts", cursor.u32(), cursor.u32());
            default -> {}
        }
    }

    private void readSegment(Cursor cursor) {
        String segment = name(cursor);
        long address = cursor.unsigned(wordSize);
        cursor.skip(wordSize); // vmsize
        long fileOffset = cursor.unsigned(wordSize);
        long fileSize = cursor.unsigned(wordSize);
        if (fileSize != 0) {
            source.slice("segment " + segment, fileOffset, fileSize); // Refuses a truncated file.
        }
        cursor.skip(8); // maxprot, initprot
        long count = cursor.u32();
        cursor.skip(4); // flags
        hasPageZero |= segment.equals("__PAGEZERO");
        if (segment.equals("__TEXT")) {
            textAddress = address;
        }
        if (count > MAX_SECTIONS - sections.size()) {
            throw cursor.error("has more sections than the limit of " + MAX_SECTIONS);
        }
        for (int i = 0; i < count; i++) {
            sections.add(readSection(cursor, fileOffset - address, fileSize != 0));
        }
    }

    private SectionHeader readSection(Cursor cursor, long addressToOffset, boolean stored) {
        String name = name(cursor);
        String segment = name(cursor);
        long address = cursor.unsigned(wordSize);
        long size = cursor.unsigned(wordSize);
        long offset = cursor.u32();
        // The field has 32 bits and wraps in a large dSYM, where the place in the segment still tells.
        if (offset != 0 && (int) offset == (int) (address + addressToOffset)) {
            offset = address + addressToOffset;
        }
        cursor.skip(4); // align
        SectionHeader header = new SectionHeader(
                name, segment, address, size, stored ? offset : 0, cursor.u32(), cursor.u32(), cursor.s32());
        cursor.skip(4 + wordSize); // reserved
        return header;
    }

    /** A name of 16 characters has no NUL. */
    private static String name(Cursor cursor) {
        String padded = new String(cursor.bytes(16), StandardCharsets.UTF_8);
        int end = padded.indexOf('\0');
        return end < 0 ? padded : padded.substring(0, end);
    }
}
