package dev.sledlens.settings;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file or a glob. */
public record PathPattern(String text, Path base) {
    public static PathPattern of(Path root, String text) {
        return new PathPattern(text, root.resolve(text));
    }

    public boolean isGlob() {
        return false;
    }

    public List<Path> matches() {
        return Files.isRegularFile(base) ? List.of(base) : List.of();
    }
}
