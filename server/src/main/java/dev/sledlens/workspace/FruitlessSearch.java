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
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A search of a folder that found no instrumented binary. */
record FruitlessSearch(Path root, BuildFolderSearch.Found found) {
    static final String HOW_TO_BUILD = "build with -g -fxray-instrument or -g -pg, or set uprobeLenses";
    static final String BUILD_OR_CORRECT = "build it, or correct its path under binaries";

    /** {@code expected} says that the user evidently wants sleds . */
    private record Finding(Fault fault, boolean expected) {
        String otherwise() {
            return expected ? "; or name another binary" : ", or name one";
        }
    }

    Problem reason() {
        Finding finding = find();
        Fault cause = finding.fault();
        String cure = cause.cure()
                + (found.complete() ? finding.otherwise() : ". The search stopped at its limit: name the binary")
                + " under binaries in " + SettingsLoader.FILE_NAME;
        boolean expected =
                finding.expected() || found.asksForSites() || Files.exists(root.resolve(SettingsLoader.FILE_NAME));
        Fault fault = new Fault(cause.place(), cause.cause(), cure);
        return expected ? Problem.warning(fault) : Problem.note(fault);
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
                return new Finding(BadInputException.faultOf(unreadable).orCure("build it again"), false);
            }
        }
        return new Finding(
                found.plainBinaries().isEmpty()
                        ? new Fault(root, "no binary found in the usual build folders", HOW_TO_BUILD)
                        : new Fault(
                                found.plainBinaries().get(0),
                                "no sled table, nor in any other binary found",
                                HOW_TO_BUILD),
                false);
    }

    private static Fault whyNoSleds(Path binary) {
        try (Program program =
                Program.load(new ProgramFiles(binary, null, null, List.of(), false), false, Progress.NONE)) {
            return BinaryDiagnostics.noSledTable(program);
        }
    }
}
