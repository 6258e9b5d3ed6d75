package dev.sledlens.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The files under testdata/. Tests run in the server module's folder. */
public final class TestData {
    public static final Path REPOSITORY = Path.of("").toAbsolutePath().getParent();

    private TestData() {}

    public static Path path(String relative) {
        return REPOSITORY.resolve("testdata").resolve(relative);
    }

    public static List<String> lines(String relative) {
        try {
            return Files.readAllLines(path(relative));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Copies the contents of a folder of testdata/, for a test that changes them. */
    public static Path copy(String relative, Path into) throws IOException {
        Path from = path(relative);
        try (Stream<Path> files = Files.walk(from)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path target = into.resolve(from.relativize(file));
                Files.createDirectories(target.getParent());
                Files.copy(file, target);
            }
        }
        return into;
    }
}
