package dev.sledlens.cli;

import dev.sledlens.bytes.BadInputException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Writes a file whole or not at all. */
final class WholeFile {
    /** Writes the contents. */
    interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    static void refuseIfSame(Path output, Path input) {
        try {
            if (Files.exists(output) && Files.isSameFile(output, input)) {
                throw new BadInputException(
                        output.toString(), "is the input, which would be lost; choose another name");
            }
        } catch (IOException failure) {
            throw new BadInputException(output, failure);
        }
    }

    static void write(Path file, Contents contents) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file.toString(), "is a folder, not a file");
        }
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A device or pipe, such as /dev/null, must not be replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    contents.writeTo(out);
                }
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file, contents);
            }
        } catch (NoSuchFileException absent) {
            throw new BadInputException(file.toString(), "its folder does not exist");
        } catch (IOException failure) {
            throw new BadInputException(file, failure);
        }
    }

    private static void replace(Path file, Contents contents) throws IOException {
        Path draft = file.resolveSibling(".sledlens-" + ProcessHandle.current().pid() + ".tmp");
        draft.toFile().deleteOnExit();
        try {
            try (OutputStream out = Files.newOutputStream(draft, StandardOpenOption.CREATE_NEW)) {
                contents.writeTo(out);
            }
            PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
            if (old != null && Files.exists(file)) {
                Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
