package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Where the debug information of a binary is.
 *
 * @param objects empty if there is none
 * @param symbolFile the file with the best symbol table, at the binary's addresses
 * @param awaited paths whose appearance or change should cause a reload, as the search found them
 * @param problems files that are missing or were refused
 */
public record DebugFiles(
        List<DebugObject> objects,
        BinaryFile symbolFile,
        Map<Path, @Nullable FileStamp> awaited,
        List<Fault> problems) {
    /** A file that cannot be used is one of the {@link #problems}, and no exception. */
    public static DebugFiles find(Path path, BinaryFile binary, List<Path> debugDirectories, FileSet files) {
        DebugFileSearch search = new DebugFileSearch(new DebugFileLocations(path, debugDirectories), binary, files);
        try {
            run(search, path, binary);
        } catch (BadInputException damaged) {
            search.report(damaged.fault());
        }
        return search.result();
    }

    private static void run(DebugFileSearch search, Path path, BinaryFile binary) {
        if (!binary.members().contains(binary)) {
            for (BinaryFile member : binary.members()) {
                if (member.hasDebugInfo()) {
                    search.add(new DebugObject(member, null, SameAddresses.ofMember(member)));
                }
            }
        } else if (binary.hasDebugInfo()) {
            search.add(new DebugObject(binary, SupplementaryFile.find(search, path, binary), AddressMap.IDENTITY));
        } else if (binary.format() == BinaryFile.Format.ELF) {
            SeparateDebugFile.find(search);
        } else if (!Dsym.find(search)) {
            DebugMap.find(search);
        }
    }
}
