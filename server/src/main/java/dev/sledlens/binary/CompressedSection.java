package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/** Decompresses an ELF section. */
final class CompressedSection {
    /** The largest section that is decompressed, in bytes. */
    static final long MAX_SIZE = 16L << 30;

    /** How many times its stored size a section of more than a megabyte may be. zlib cannot reach it. */
    static final int MAX_RATIO = 2000;

    private static final int ELFCOMPRESS_ZLIB = 1;
    private static final int ELFCOMPRESS_ZSTD = 2;
    private static final int ZLIB_MAGIC = 0x5a4c_4942;
    private static final int CHUNK = 128 * 1024;

    private CompressedSection() {}

    /** A section with {@code SHF_COMPRESSED}, which starts with an {@code Elf_Chdr}. */
    static ByteSource standard(ByteSource stored, ByteOrder order, int wordSize) {
        Cursor header = new Cursor(stored, order, 24);
        int type = header.s32();
        if (type != ELFCOMPRESS_ZLIB && type != ELFCOMPRESS_ZSTD) {
            throw new BadInputException(stored.name(), 0, "compression type " + type + " is neither zlib nor zstd");
        }
        long size = header.seek(wordSize).unsigned(wordSize);
        header.skip(wordSize); // ch_addralign
        return decompress(stored, header.position(), size, type);
    }

    /** A {@code .zdebug_} section: "ZLIB", then the size as 8 big-endian bytes. */
    static ByteSource gnu(ByteSource stored) {
        Cursor header = new Cursor(stored, ByteOrder.BIG_ENDIAN, 12);
        if (header.s32() != ZLIB_MAGIC) {
            throw new BadInputException(stored.name(), 0, "damaged: a compressed section does not start with ZLIB");
        }
        return decompress(stored, 12, header.u64(), ELFCOMPRESS_ZLIB);
    }

    private static ByteSource decompress(ByteSource stored, long start, long size, int type) {
        if (size < 0 || size > MAX_SIZE || (size > 1 << 20 && size / MAX_RATIO > stored.size())) {
            throw new BadInputException(
                    stored.name(),
                    0,
                    "decompresses to more than the limit of " + (MAX_SIZE >> 30) + " GB, or of " + MAX_RATIO
                            + " times its size");
        }
        Cursor input = new Cursor(stored, ByteOrder.LITTLE_ENDIAN, CHUNK).seek(start);
        try (Decompressed output = new Decompressed(stored, input, size)) {
            if (type == ELFCOMPRESS_ZLIB) {
                inflate(input, output);
            } else {
                new ZstdFrames(stored.name(), input, output).decode();
            }
            return output.finish();
        }
    }

    private static void inflate(Cursor input, Decompressed output) {
        Inflater inflater = new Inflater();
        byte[] chunk = new byte[(int) Math.min(CHUNK, output.missing() + 1)];
        try {
            while (!inflater.finished() && !inflater.needsDictionary()) {
                int count = inflater.inflate(chunk);
                output.write(chunk, 0, count);
                if (count == 0 && inflater.needsInput() && !inflater.finished()) {
                    inflater.setInput(input.bytes((int) Math.max(1, Math.min(CHUNK, input.remaining()))));
                }
            }
        } catch (DataFormatException damaged) {
            throw input.error("damaged: cannot be decompressed: " + damaged.getMessage());
        } finally {
            inflater.end();
        }
    }
}
