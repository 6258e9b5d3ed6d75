package dev.sledlens.bytes;

import java.io.IOException;
import java.nio.file.Path;

/** Names a file in one way, however it was reached. */
public final class RealPath {
    private RealPath() {}

    /** Without symlinks, if the path exists. */
    public static Path of(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException absent) {
            return path.toAbsolutePath().normalize();
        }
    }
}
