package dev.sledlens.workspace;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.Progress;
import dev.sledlens.discovery.BuildFolderSearch;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.view.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A search of a folder that found no instrumented binary. */
record FruitlessSearch(Path root, BuildFolderSearch.Found found) {
    static final String HOW_TO_BUILD = "build with -g -fxray-instrument or -g -pg, or set uprobeLenses";

    /** {@code expected} says that the user evidently wants sleds. */
    private record Finding(String text, boolean expected) {
        String otherwise() {
            return expected ? "; or name another binary" : ", or name one";
        }
    }

    Problem reason() {
        Finding finding = find();
        String text = finding.text()
                + (found.complete() ? finding.otherwise() : ". The search stopped at its limit: name the binary")
                + " under binaries in " + SettingsLoader.FILE_NAME;
        boolean expected =
                finding.expected() || found.usesXRay() || Files.exists(root.resolve(SettingsLoader.FILE_NAME));
        return expected ? Problem.warning(text) : Problem.note(text);
    }

    private Finding find() {
        for (Path binary : found.plainBinaries()) {
            try {
                BinaryFile file = BinaryFiles.open(FileSet.borrow(binary));
                boolean linkedForXRay = BinaryDiagnostics.hasRuntime(file);
                if (linkedForXRay || BinaryDiagnostics.isRust(file)) {
                    return new Finding(whyNoSleds(binary), linkedForXRay);
                }
            } catch (BadInputException | FileChangedException unreadable) {
                return new Finding(unreadable.getMessage() + "; build it again", false);
            }
        }
        String cause = found.plainBinaries().isEmpty()
                ? root + ": no binary found in the usual build folders"
                : found.plainBinaries().get(0) + ": no sled table, nor in any other binary found";
        return new Finding(cause + "; " + HOW_TO_BUILD, false);
    }

    private static String whyNoSleds(Path binary) {
        try (Program program =
                Program.load(new ProgramFiles(binary, null, null, List.of(), false), false, Progress.NONE)) {
            return BinaryDiagnostics.noSledTable(program);
        }
    }
}
