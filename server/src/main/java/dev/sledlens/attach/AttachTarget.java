package dev.sledlens.attach;

import dev.sledlens.binary.BinaryFile;
import java.nio.file.Path;

/** The binary that a command attaches to. gdb and uftrace start it, and so need an executable. */
public record AttachTarget(Path path, BinaryFile.Kind kind) {
    String absolutePath() {
        return path.toAbsolutePath().toString();
    }

    /** Whether a command can start it. */
    boolean isRunnable() {
        return kind == BinaryFile.Kind.EXECUTABLE && ShellWords.isPrintable(absolutePath());
    }

    public boolean isLinked() {
        return kind != BinaryFile.Kind.OBJECT;
    }
}
