package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.FileSet;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the .dwo and .dwp files of a build with {@code -gsplit-dwarf}. Any thread may use it. */
public final class SplitFiles {
    private final DebugFileLocations places;
    private final MovedFiles moved;
    private final FileSet files;

    public SplitFiles(Path binaryPath, List<Path> debugDirectories, FileSet files) {
        this.places = new DebugFileLocations(binaryPath, debugDirectories);
        this.moved = new MovedFiles(places);
        this.files = files;
    }

    /** Opens the package, anew on each call. Throws {@link dev.sledlens.bytes.BadInputException} if it is damaged. */
    public @Nullable BinaryFile findPackage() {
        List<Path> found = DebugFileLocations.regularFiles(packagePaths());
        return found.isEmpty() ? null : BinaryFiles.open(files.open(found.get(0)));
    }

    /** Where a package is looked for: the paths to await while split units are missing. */
    public List<Path> packagePaths() {
        Set<Path> paths = places.bySuffix(".dwp");
        paths.addAll(places.bySuffix(".debug.dwp"));
        // The package of app.debug, or of Bazel's app.stripped, is app.dwp.
        for (Path binary : places.spellings()) {
            String name = String.valueOf(binary.getFileName());
            for (String suffix : List.of(".debug", ".dbg", ".stripped", ".unstripped")) {
                if (name.endsWith(suffix)) {
                    paths.addAll(places.byName(name.substring(0, name.length() - suffix.length()) + ".dwp"));
                }
            }
        }
        return List.copyOf(paths);
    }

    /** Existing regular files, best first. The caller opens them with {@link FileSet#borrow} and checks the DWO ID. */
    public List<Path> candidates(String dwoName, @Nullable String compilationFolder) {
        boolean alone = compilationFolder == null || compilationFolder.isEmpty() || MovedFiles.isAbsolute(dwoName);
        return moved.candidates(alone ? dwoName : compilationFolder + "/" + dwoName);
    }
}
