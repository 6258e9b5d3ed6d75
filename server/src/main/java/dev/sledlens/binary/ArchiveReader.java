package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.TemporaryBytes;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** One member of a GNU, BSD or thin archive after another, without the tables of symbols and names. */
final class ArchiveReader {
    private static final int MAGIC_SIZE = 8;
    private static final int HEADER_SIZE = 60;
    private static final int MAX_NAME = 4096;
    private static final String BSD_LONG_NAME = "#1/";

    private final ByteSource source;
    private final boolean thin;
    private ByteSource longNames;
    private long next = MAGIC_SIZE;
    private String name = "";
    private long start;
    private long size;

    ArchiveReader(ByteSource source) {
        this.source = source;
        this.thin = Magic.of(source) == Magic.THIN_ARCHIVE;
        this.longNames = source.slice("member names", 0, 0);
    }

    boolean next() {
        while (next < source.size()) {
            if (readHeader()) {
                return true;
            }
        }
        return false;
    }

    /** The bytes of the current member, named as linkers name it: {@code libfoo.a(parse.o)}. */
    ByteSource member() {
        return new Member(source.name() + "(" + name + ")", thin ? outside() : source.slice("", start, size));
    }

    /** Whether the header is that of a real member. */
    private boolean readHeader() {
        byte[] header = source.bytes(next, HEADER_SIZE);
        if (header[58] != '`' || header[59] != '\n') {
            throw new BadInputException(source.name(), next, "damaged: no archive member starts here");
        }
        String field = new String(header, 0, 16, StandardCharsets.UTF_8).stripTrailing();
        start = next + HEADER_SIZE;
        size = number(new String(header, 48, 10, StandardCharsets.UTF_8));
        boolean table = field.equals("/") || field.equals("//") || field.equals("/SYM64/");
        long stored = thin && !table ? 0 : size;
        source.require(start, stored);
        if (field.equals("//")) {
            longNames = source.slice("member names", start, size);
        } else if (!table) {
            name = readName(field);
        }
        next += (HEADER_SIZE + stored + 1) & -2;
        return !table && !name.startsWith("__.SYMDEF");
    }

    private String readName(String field) {
        if (field.startsWith(BSD_LONG_NAME) && field.length() > BSD_LONG_NAME.length()) {
            long length = number(field.substring(BSD_LONG_NAME.length()));
            ByteSource padded = source.slice("", start, size).slice("member name", 0, length);
            start += length;
            size -= length;
            return text(padded, 0, '\0');
        }
        String gnu = field.startsWith("/") ? text(longNames, number(field.substring(1)), '\n') : field;
        return gnu.endsWith("/") ? gnu.substring(0, gnu.length() - 1) : gnu;
    }

    private static String text(ByteSource names, long offset, char terminator) {
        byte[] bytes = names.bytes(offset, (int) Math.max(0, Math.min(MAX_NAME, names.size() - offset)));
        String text = new String(bytes, StandardCharsets.UTF_8);
        int end = text.indexOf(terminator);
        return end < 0 ? text : text.substring(0, end);
    }

    /** GNU ar pads the offset of a thin member's name with spaces and a slash. */
    private long number(String field) {
        int space = field.indexOf(' ');
        try {
            return Long.parseUnsignedLong(space < 0 ? field : field.substring(0, space));
        } catch (NumberFormatException damaged) {
            throw new BadInputException(source.name(), next, "damaged: a member's header holds no valid number");
        }
    }

    /** A thin archive holds only the paths of its members, which start at its own folder. */
    private ByteSource outside() {
        Path archive = source.path();
        if (archive == null) {
            throw new BadInputException(source.name(), "is a thin archive, but no file of its own");
        }
        try {
            return FileSet.borrow(archive.resolveSibling(name));
        } catch (InvalidPathException invalid) {
            throw new BadInputException(source.name(), "the member " + name + " has no valid path");
        }
    }

    private record Member(String name, ByteSource bytes) implements ByteSource {
        @Override
        public long size() {
            return bytes.size();
        }

        @Override
        public void closeAlong(TemporaryBytes other) {
            bytes.closeAlong(other);
        }

        @Override
        public void read(long offset, byte[] into, int at, int length) {
            bytes.read(offset, into, at, length);
        }
    }
}
