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
    private static final int MAX_FILES = 1 << 20;

    /** A damaged count must not cost memory. */
    private static final int MAX_RESERVED_FILES = 1 << 12;

    private static final int LNCT_PATH = 1;
    private static final int LNCT_DIRECTORY_INDEX = 2;
    private static final int LNCT_MD5 = 5;
    private static final int MD5_SIZE = 16;
    private static final long NO_MD5 = -1;

    private final UnitReader unit;
    private final ByteSource section;
    private final PathList folders = new PathList();
    private final PathList names = new PathList();
    private final int firstNumber;
    private final @Nullable SourceFile[] files;

    /** Null if the unit has no line table. */
    final @Nullable LineHeader header;

    /** A list of folders or files as it is stored. */
    private static final class PathList {
        long[] paths = {};
        long[] folders = {};
        long[] checksums = {};
        int size;
        int pathForm = Form.STRING;

        void add(long path, long folder, long checksum, Cursor cursor) {
            if (size == MAX_FILES) {
                throw cursor.error("a unit names more than the limit of " + MAX_FILES + " files");
            }
            if (size == paths.length) {
                resize(2 * size + 16);
            }
            paths[size] = path;
            folders[size] = folder;
            checksums[size++] = checksum;
        }

        void resize(int capacity) {
            paths = Arrays.copyOf(paths, capacity);
            folders = Arrays.copyOf(folders, capacity);
            checksums = Arrays.copyOf(checksums, capacity);
        }
    }

    FileTable(UnitReader unit) {
        this.unit = unit;
        UnitLayout layout = unit.layout;
        section = layout.sections().line();
        if (layout.lineOffset() == UnitLayout.NO_LINES) {
            header = null;
            firstNumber = 0;
        } else {
            Cursor cursor = unit.cursors.at(section, layout.lineOffset());
            header = new LineHeader(cursor, layout.encoding().addressSize());
            firstNumber = header.encoding.version() >= 5 ? 0 : 1;
            if (firstNumber == 0) {
                readDescribed(cursor, header.encoding, folders);
                readDescribed(cursor, header.encoding, names);
            } else {
                readFixed(cursor, folders, false);
                readFixed(cursor, names, true);
            }
        }
        files = new SourceFile[names.size];
    }

    int count() {
        return files.length;
    }

    /** The file with a number as entries and rows give it: from 0 in DWARF 5, from 1 before. */
    @Nullable
    SourceFile file(long number) {
        long index = number - firstNumber;
        return index < 0 || index >= files.length ? null : at((int) index);
    }

    SourceFile at(int index) {
        SourceFile file = files[index];
        if (file == null) {
            String path = SourceFile.join(
                    folder(names.folders[index]), path(names, index).string());
            file = new SourceFile(path, md5(names.checksums[index]));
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
        for (int i = 0; firstNumber > 0 && i < files.length; i++) {
            if (!Language.isHeader(path(names, i).string())) {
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
        int[] hashes = new int[count()];
        boolean shared = names.pathForm == Form.LINE_STRP;
        for (int i = 0; i < hashes.length; i++) {
            hashes[i] = shared ? known.get(names.paths[i]) : 0;
            if (hashes[i] == 0) {
                hashes[i] = nameHash(path(names, i).stringBytes());
                if (shared) {
                    known.put(names.paths[i], hashes[i]);
                }
            }
        }
        return hashes;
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
        String folder = path(folders, (int) index).string();
        return number == 0 && !folder.isEmpty() ? folder : SourceFile.join(compilation, folder);
    }

    private Cursor path(PathList list, int index) {
        return unit.stringAt(section, list.pathForm, list.paths[index]);
    }

    /** Compilers write zeros for a file whose checksum they do not know. */
    private String md5(long position) {
        if (position == NO_MD5) {
            return "";
        }
        String md5 = HexFormat.of().formatHex(unit.cursors.at(section, position).bytes(MD5_SIZE));
        return md5.equals("0".repeat(2 * MD5_SIZE)) ? "" : md5;
    }

    private static void readFixed(Cursor cursor, PathList list, boolean withDetails) {
        for (long path = cursor.position(); cursor.u8() != 0; path = cursor.position()) {
            cursor.skipString();
            list.add(path, withDetails ? cursor.uleb() : 0, NO_MD5, cursor);
            if (withDetails) {
                cursor.uleb(); // time
                cursor.uleb(); // size
            }
        }
    }

    private static void readDescribed(Cursor cursor, UnitEncoding encoding, PathList list) {
        int[] contents = new int[cursor.u8()];
        int[] forms = new int[contents.length];
        int[] sizes = new int[contents.length];
        for (int i = 0; i < contents.length; i++) {
            contents[i] = (int) cursor.uleb();
            forms[i] = (int) cursor.uleb();
            sizes[i] = Form.size(forms[i], encoding);
            list.pathForm = contents[i] == LNCT_PATH ? forms[i] : list.pathForm;
        }
        long count = cursor.uleb();
        list.resize((int) Math.min(count & Long.MAX_VALUE, MAX_RESERVED_FILES));
        for (long left = count; left != 0; left--) {
            long start = cursor.position();
            long path = 0;
            long folder = 0;
            long checksum = NO_MD5;
            for (int i = 0; i < contents.length; i++) {
                // A kernel has half a million files, each of these two forms.
                long value = sizes[i] == Integer.BYTES
                        ? cursor.u32()
                        : forms[i] == Form.UDATA ? cursor.uleb() : Form.read(cursor, forms[i], sizes[i]);
                path = contents[i] == LNCT_PATH ? value : path;
                folder = contents[i] == LNCT_DIRECTORY_INDEX ? value : folder;
                checksum = contents[i] == LNCT_MD5 && forms[i] == Form.DATA16 ? value : checksum;
            }
            if (cursor.position() == start) {
                throw cursor.error("damaged: a line table's files have no names");
            }
            list.add(path, folder, checksum, cursor);
        }
    }
}
