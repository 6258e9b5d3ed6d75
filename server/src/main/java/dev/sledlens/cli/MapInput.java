package dev.sledlens.cli;

import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.xray.MapReader;
import dev.sledlens.xray.SledMap;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** For the arguments that may be a binary or a YAML map. */
final class MapInput {
    private static final int MAGIC_SIZE = 8;

    private MapInput() {}

    static boolean isNamedAsMap(Path path) {
        return String.valueOf(path.getFileName()).matches("(?i).*\\.ya?ml");
    }

    /** Null for anything else, which the binary's reader then opens or refuses. */
    static @Nullable SledMap readIfMap(Path path) {
        if (Files.isDirectory(path)) {
            return null;
        }
        try (OpenFile file = new OpenFile(path)) {
            if (file.size() >= MAGIC_SIZE && BinaryFiles.recognizes(file.bytes(0, MAGIC_SIZE))) {
                return null;
            }
            return isNamedAsMap(path) || MapReader.looksLikeMap(file) ? MapReader.read(file) : null;
        }
    }
}
