package dev.sledlens.discovery;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

/** Classifies a regular file by its first bytes. An unreadable file matches nothing. */
final class FileHeads {
    private static final int MAX_BUILD_FILE_BYTES = 1 << 20;
    private static final List<String> OTHER_FLAGS =
            List.of("-pg", "-finstrument-functions", "-fpatchable-function-entry");
    private static final int HEADER_SIZE = 32;
    private static final int ELF_MAGIC = 0x7f454c46;
    private static final int ELFDATA2MSB = 2;
    private static final int ET_EXEC = 2;
    private static final int ET_DYN = 3;
    private static final int MH_MAGIC = 0xfeedface;
    private static final int MH_MAGIC_64 = 0xfeedfacf;
    private static final int FAT_MAGIC = 0xcafebabe;
    private static final int FAT_MAGIC_64 = 0xcafebabf;
    private static final int MH_EXECUTE = 2;
    private static final int MH_DYLIB = 6;
    private static final int MH_BUNDLE = 8;

    private FileHeads() {}

    /** Whether it is an ELF or Mach-O executable or shared library: no object, archive, core file or dSYM. */
    static boolean isLinkedBinary(Path file) {
        try (FileChannel channel = FileChannel.open(file)) {
            ByteBuffer header = header(channel, 0);
            int magic = header.getInt(0);
            if (magic == ELF_MAGIC) {
                header.order(header.get(5) == ELFDATA2MSB ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN);
                int type = header.getShort(16);
                return type == ET_EXEC || type == ET_DYN;
            }
            if (magic == FAT_MAGIC || magic == FAT_MAGIC_64) {
                // Java classes and universal archives have this magic too, so the first slice decides.
                long slice = magic == FAT_MAGIC ? Integer.toUnsignedLong(header.getInt(16)) : header.getLong(16);
                return slice > 0 && slice < channel.size() && isLinkedMachO(header(channel, slice));
            }
            return isLinkedMachO(header);
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** A generated file is full of paths and of other projects' options, so there only the compiler's flag counts. */
    static boolean asksForSites(Path file, boolean generated) {
        try (InputStream input = Files.newInputStream(file)) {
            String text = new String(input.readNBytes(MAX_BUILD_FILE_BYTES), ISO_8859_1);
            boolean xray = generated
                    ? text.contains("-fxray")
                    : text.toLowerCase(Locale.ROOT).contains("xray");
            return xray || OTHER_FLAGS.stream().anyMatch(flag -> hasFlag(text, flag));
        } catch (IOException unreadable) {
            return false;
        }
    }

    /** Not as the start of a longer flag, nor as the end of a name such as "libfoo-pg". */
    private static boolean hasFlag(String text, String flag) {
        for (int at = text.indexOf(flag); at >= 0; at = text.indexOf(flag, at + 1)) {
            int end = at + flag.length();
            if ((at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1)))
                    && (end == text.length() || !Character.isLetterOrDigit(text.charAt(end)))) {
                return true;
            }
        }
        return false;
    }

    private static boolean isLinkedMachO(ByteBuffer header) {
        int magic = header.order(ByteOrder.LITTLE_ENDIAN).getInt(0);
        int type = header.getInt(12);
        return (magic == MH_MAGIC || magic == MH_MAGIC_64)
                && (type == MH_EXECUTE || type == MH_DYLIB || type == MH_BUNDLE);
    }

    /** What lies past the end of the file reads as zeros. */
    private static ByteBuffer header(FileChannel channel, long offset) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(HEADER_SIZE);
        int count = 1;
        while (count > 0 && bytes.hasRemaining()) {
            count = channel.read(bytes, offset + bytes.position());
        }
        return bytes;
    }
}
