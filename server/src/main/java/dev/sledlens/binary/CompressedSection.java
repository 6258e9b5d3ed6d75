package dev.sledlens.binary;

import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.TemporaryBytes;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteOrder;
import java.util.zip.Inflater;
import java.util.zip.InflaterInputStream;

/** Decompresses an ELF section. */
final class CompressedSection {
    /** The largest section that is decompressed, in bytes. */
    static final long MAX_SIZE = 16L << 30;

    /** How many times its stored size a section of more than a megabyte may be. zlib cannot reach it. */
    static final int MAX_RATIO = 2000;

    /** A larger section is decompressed into a temporary file. */
    static final int MAX_IN_MEMORY = 32 << 20;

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
        InputStream packed = stored.slice("", start, stored.size() - start).stream();
        Inflater inflater = new Inflater();
        try (InputStream input =
                type == ELFCOMPRESS_ZLIB ? new InflaterInputStream(packed, inflater, CHUNK) : Zstd.decoding(packed)) {
            ByteSource plain = size > MAX_IN_MEMORY ? toFile(stored, input, size) : toMemory(stored, input, (int) size);
            if (plain.size() < size || input.read() >= 0) {
                String difference = plain.size() < size ? "less" : "more";
                throw new BadInputException(
                        stored.name(), start, "damaged: it decompresses to " + difference + " than its header says");
            }
            return plain;
        } catch (IOException damaged) {
            throw new BadInputException(
                    stored.name(), start, "damaged: cannot be decompressed: " + damaged.getMessage());
        } catch (LinkageError unloadable) {
            throw new BadInputException(
                    stored.name(),
                    "the zstd library cannot be loaded; name a temporary folder that may hold programs with"
                            + " -Djava.io.tmpdir, or compress debug sections with zlib");
        } finally {
            inflater.end();
        }
    }

    private static ByteSource toMemory(ByteSource stored, InputStream input, int size) throws IOException {
        HeapLimit.requireArray(stored.name(), size);
        byte[] bytes = new byte[size];
        return ByteSource.of(stored.name(), bytes).slice("", 0, input.readNBytes(bytes, 0, size));
    }

    private static ByteSource toFile(ByteSource stored, InputStream input, long size) throws IOException {
        TemporaryBytes file = new TemporaryBytes(stored.name());
        stored.closeAlong(file);
        byte[] chunk = new byte[CHUNK];
        for (int count = 1; count > 0; ) {
            count = input.readNBytes(chunk, 0, (int) Math.min(CHUNK, size - file.size()));
            file.append(chunk, 0, count);
        }
        return file;
    }

    /** A class of its own, so that the native library is unpacked only when a section needs it. */
    private static final class Zstd {
        static InputStream decoding(InputStream packed) throws IOException {
            return new ZstdInputStreamNoFinalizer(packed);
        }
    }
}
