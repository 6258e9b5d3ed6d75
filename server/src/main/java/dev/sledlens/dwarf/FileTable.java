package dev.sledlens.dwarf;

import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.model.SourceFile;
import dev.sledlens.source.Language;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;

/** The folders and files in a line table's header. A path is put together when it is asked for. For one thread. */
final class FileTable {
    private static final int MD5_SIZE = 16;

    final LineHeader header;

    private final UnitReader unit;
    private final ByteSource section;
    private final PathList folders;
    private final PathList names;
    private final int firstNumber;
    private @Nullable SourceFile[] files = {};

    /** For a unit that has a line table. */
    FileTable(UnitReader unit) {
        this.unit = unit;
        UnitLayout layout = unit.layout;
        section = layout.sections().line();
        Cursor cursor = unit.cursors.at(section, layout.lineOffset());
        header = new LineHeader(cursor, layout.encoding().addressSize());
        firstNumber = header.encoding.version() >= 5 ? 0 : 1;
        folders = PathList.folders(cursor, header);
        names = PathList.filesAfter(folders, header);
    }

    int count() {
        return names.size;
    }

    boolean hasChecksums() {
        return names.hasChecksums();
    }

    /** The file with a number as entries and rows give it: from 0 in DWARF 5, from 1 before. */
    @Nullable
    SourceFile file(long number) {
        long index = number - firstNumber;
        return index < 0 || index >= names.size ? null : at((int) index);
    }

    SourceFile at(int index) {
        if (index >= files.length) {
            files = Arrays.copyOf(files, Math.min(2 * index + 1, names.size));
        }
        SourceFile file = files[index];
        if (file == null) {
            PathList.Entry entry = names.get(index);
            String path = SourceFile.join(
                    folder(entry.folder()), path(names, entry.path()).string());
            file = new SourceFile(path, md5(entry.md5()));
            files[index] = file;
        }
        return file;
    }

    /**
     * The unit's main file. DWARF 5 lists it first; older versions list files in order of use, which may start in a
     * header or in Rust's library.
     */
    SourceFile likelyMainFile() {
        SourceFile outside = null;
        for (int i = 0; firstNumber > 0 && i < names.size; i++) {
            if (!Language.isHeader(path(names, names.get(i).path()).string())) {
                if (at(i).path().startsWith(SourceFile.join(unit.layout.compilationFolder(), ""))) {
                    return at(i);
                }
                outside = outside != null ? outside : at(i);
            }
        }
        return outside != null ? outside : at(0);
    }

    /**
     * The hash of each file's name.
     *
     * @param known hashes by their offset in .debug_line_str, which most units of a binary share
     */
    int[] nameHashes(LongIntHashMap known) {
        boolean shared = names.pathForm == Form.LINE_STRP;
        return names.mapPaths(stored -> {
            int hash = shared ? known.get(stored) : 0;
            if (hash == 0) {
                hash = nameHash(path(names, stored).stringBytes());
                if (shared) {
                    known.put(stored, hash);
                }
            }
            return hash;
        });
    }

    static int nameHash(String fileName) {
        return nameHash(fileName.getBytes(StandardCharsets.UTF_8));
    }

    /**
     * The hash of a path's last part. It leaves out what hosts spell differently: letter case, and accented letters.
     */
    private static int nameHash(byte[] path) {
        int hash = 0;
        for (int i = path.length - 1; i >= 0 && path[i] != '/' && path[i] != '\\'; i--) {
            if (path[i] < 0) {
                return 0;
            }
            hash = hash * 31 + (path[i] | 0x20);
        }
        return hash;
    }

    /** Folder 0 is the compilation's, which DWARF 5 repeats in the list. */
    private String folder(long number) {
        String compilation = unit.layout.compilationFolder();
        long index = number - firstNumber;
        if (index < 0 || index >= folders.size) {
            return compilation;
        }
        String folder = path(folders, folders.get((int) index).path()).string();
        return number == 0 && !folder.isEmpty() ? folder : SourceFile.join(compilation, folder);
    }

    private Cursor path(PathList list, long stored) {
        return unit.stringAt(section, list.pathForm, stored);
    }

    /** Compilers write zeros for a file whose checksum they do not know. */
    private String md5(long position) {
        if (position == PathList.NO_MD5) {
            return "";
        }
        String md5 = HexFormat.of().formatHex(unit.cursors.at(section, position).bytes(MD5_SIZE));
        return md5.equals("0".repeat(2 * MD5_SIZE)) ? "" : md5;
    }
}
