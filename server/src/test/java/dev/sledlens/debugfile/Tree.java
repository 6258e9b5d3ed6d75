package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder in which a test lays out files of testdata/containers. */
abstract class Tree {
    final FileSet files = new FileSet();
    Path root;

    @BeforeEach
    void makeRoot(@TempDir Path folder) throws IOException {
        root = Files.createDirectory(folder.toRealPath().resolve("a build (new)"));
    }

    @AfterEach
    void closeFiles() {
        files.close();
    }

    Path put(String fixture, String place) throws IOException {
        Path file = root.resolve(place);
        Files.createDirectories(file.getParent());
        return Files.copy(TestData.path("containers/" + fixture), file);
    }

    DebugFiles find(String binary, String... debugDirectories) {
        Path path = root.resolve(binary);
        List<Path> directories =
                Arrays.stream(debugDirectories).map(root::resolve).toList();
        return DebugFiles.find(path, BinaryFiles.open(files.open(path)), directories, files);
    }

    /** The files with debug information, from the root. */
    List<String> names(DebugFiles found) {
        return found.objects().stream()
                .map(object -> root.relativize(Path.of(object.file().name())).toString())
                .toList();
    }
}
