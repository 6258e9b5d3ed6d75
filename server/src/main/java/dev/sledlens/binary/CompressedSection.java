package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.FileChangedException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** The contents of a compressed ELF section, held in pages since they may outgrow an array. */
final class CompressedSection implements ByteSource {
    /** The largest section that is decompressed, in bytes. It must also fit in half of the heap. */
    static final long MAX_SIZE = 16L << 30;

    private static final int ELFCOMPRESS_ZLIB = 1;
    private static final int ELFCOMPRESS_ZSTD = 2;
    private static final int ZLIB_MAGIC = 0x5a4c_4942;
    private static final int PAGE = 256 * 1024;
    private static final int INPUT_BUFFER = 64 * 1024;

    private final String name;
    private final long size;
    private final List<byte[]> pages = new ArrayList<>();

    /** A section with {@code SHF_COMPRESSED}, which starts with an {@code Elf_Chdr}. */
    static ByteSource standard(ByteSource stored, ByteOrder order, int wordSize) {
        Cursor header = new Cursor(stored, order, 24);
        int type = header.s32();
        if (type != ELFCOMPRESS_ZLIB && type != ELFCOMPRESS_ZSTD) {
            throw new BadInputException(stored.name(), 0, "compression type " + type + " is neither zlib nor zstd");
        }
        long size = header.seek(wordSize).unsigned(wordSize);
        header.skip(wordSize); // ch_addralign
        return new CompressedSection(stored, header.position(), size, type);
    }

    /** A {@code .zdebug_} section: "ZLIB", then the size as 8 big-endian bytes. */
    static ByteSource gnu(ByteSource stored) {
        Cursor header = new Cursor(stored, ByteOrder.BIG_ENDIAN, 12);
        if (header.s32() != ZLIB_MAGIC) {
            throw new BadInputException(stored.name(), 0, "damaged: a compressed section does not start with ZLIB");
        }
        return new CompressedSection(stored, 12, header.u64(), ELFCOMPRESS_ZLIB);
    }

    private CompressedSection(ByteSource stored, long start, long size, int type) {
        this.name = stored.name();
        this.size = size;
        if (size < 0 || size > MAX_SIZE) {
            throw new BadInputException(name, "decompresses to more than the limit of " + (MAX_SIZE >> 30) + " GB");
        }
        Memory.requireRoom(name, size);
        Input input = new Input(stored, start);
        Inflater inflater = new Inflater();
        try {
            fill(type == ELFCOMPRESS_ZLIB ? new InflaterInputStream(input, inflater, INPUT_BUFFER) : Zstd.open(input));
        } catch (BadInputException | FileChangedException ofTheFile) {
            throw ofTheFile;
        } catch (IOException | RuntimeException failure) {
            // The zstd decoder reports damage through several unchecked exceptions.
            throw new BadInputException(name, input.position, "cannot be decompressed: " + failure.getMessage());
        } finally {
            inflater.end();
        }
    }

    private void fill(InputStream output) throws IOException {
        for (long left = size; left > 0; left -= PAGE) {
            byte[] page = new byte[(int) Math.min(PAGE, left)];
            if (output.readNBytes(page, 0, page.length) < page.length) {
                throw new IOException("it is shorter than its header says");
            }
            pages.add(page);
        }
        // Reading the end also checks the checksum.
        if (output.read() >= 0) {
            throw new IOException("it is longer than its header says");
        }
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public long size() {
        return size;
    }

    @Override
    public void read(long offset, byte[] into, int at, int length) {
        for (int done = 0; done < length; ) {
            int inPage = (int) ((offset + done) % PAGE);
            int count = Math.min(length - done, PAGE - inPage);
            System.arraycopy(pages.get((int) ((offset + done) / PAGE)), inPage, into, at + done, count);
            done += count;
        }
    }

    /** A class of its own, so that the library is loaded only for a file that needs it. */
    private static final class Zstd {
        static InputStream open(InputStream input) {
            return new ZstdInputStream(input);
        }
    }

    private static final class Input extends InputStream {
        private final ByteSource source;
        private long position;

        Input(ByteSource source, long position) {
            this.source = source;
            this.position = position;
        }

        @Override
        public int read() {
            return position < source.size() ? source.bytes(position++, 1)[0] & 0xff : -1;
        }

        @Override
        public int read(byte[] into, int at, int length) {
            if (position == source.size()) {
                return -1;
            }
            int count = (int) Math.min(length, source.size() - position);
            source.read(position, into, at, count);
            position += count;
            return count;
        }
    }
}
