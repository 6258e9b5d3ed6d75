package dev.sledlens.workspace;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.discovery.BuildFolderSearch;
import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.view.Problem;
import java.nio.file.Files;
import java.nio.file.Path;

/** A search of a folder that found no instrumented binary. */
record FruitlessSearch(Path root, BuildFolderSearch.Found found) {
    static final String HOW_TO_BUILD = "build with -g -fxray-instrument";

    Problem reason() {
        String text =
                cause() + (found.complete() ? ", or name one" : ". The search stopped at its limit: name the binary")
                        + " under binaries in " + SettingsLoader.FILE_NAME;
        boolean expected = found.usesXRay() || Files.exists(root.resolve(SettingsLoader.FILE_NAME));
        return expected ? Problem.warning(text) : Problem.note(text);
    }

    private String cause() {
        for (Path binary : found.plainBinaries()) {
            try {
                BinaryFiles.open(FileSet.borrow(binary));
            } catch (BadInputException | FileChangedException unreadable) {
                return unreadable.getMessage() + "; build it again";
            }
        }
        return found.plainBinaries().isEmpty()
                ? root + ": no binary found in the usual build folders; " + HOW_TO_BUILD
                : found.plainBinaries().get(0) + ": no sled table, nor in any other binary found; " + HOW_TO_BUILD;
    }
}
