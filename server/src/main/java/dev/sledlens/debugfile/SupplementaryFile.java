package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The name and ID of the file into which {@code dwz -m} moved what several debug files share. */
record SupplementaryFile(String name, String id) implements DebugFileSearch.CandidateCheck {
    private static final int MAX_ID = 256;

    static @Nullable BinaryFile find(DebugFileSearch search, Path path, BinaryFile file) {
        SupplementaryFile wanted;
        try {
            wanted = read(file);
        } catch (BadInputException damaged) {
            search.report(damaged.fault());
            return null;
        }
        if (wanted == null || wanted.name.isEmpty()) {
            return null;
        }
        Set<Path> paths = new LinkedHashSet<>();
        DebugFileLocations.add(paths, DebugFileLocations.folder(DebugFileLocations.real(path)), wanted.name);
        paths.addAll(new MovedFiles(search.places()).candidates(wanted.name));
        if (!wanted.id.isEmpty()) {
            paths.addAll(search.places().byBuildId(wanted.id));
        }
        Fault absence = new Fault(
                file.name(),
                "its supplementary debug file " + wanted.name + " was not found",
                "add its folder to debugDirectories");
        DebugFileSearch.OpenedFile found = search.first(paths, wanted, absence);
        return found == null ? null : found.file();
    }

    private static @Nullable SupplementaryFile read(BinaryFile file) {
        Section gnu = file.section(".gnu_debugaltlink");
        if (gnu != null) {
            Cursor cursor = new Cursor(gnu.bytes(), file.order());
            return new SupplementaryFile(cursor.string(), id(cursor, cursor.remaining()));
        }
        // DWARF 5, 7.3.6. The supplementary file has this section too, with the same ID and no name.
        Section standard = file.section(".debug_sup");
        if (standard != null) {
            Cursor cursor = new Cursor(standard.bytes(), file.order());
            cursor.skip(3); // version, is_supplementary
            return new SupplementaryFile(cursor.string(), id(cursor, cursor.uleb()));
        }
        return null;
    }

    private static String id(Cursor cursor, long size) {
        if (size < 0 || size > MAX_ID) {
            throw cursor.error("damaged: the ID of the supplementary file is too long");
        }
        return HexFormat.of().formatHex(cursor.bytes((int) size));
    }

    @Override
    public @Nullable String objection(BinaryFile candidate, ByteSource bytes) {
        SupplementaryFile own = read(candidate);
        boolean same = id.equals(candidate.buildId()) || (own != null && own.name.isEmpty() && own.id.equals(id));
        return same ? null : "is the supplementary debug file of another build (its ID is not " + id + ")";
    }
}
