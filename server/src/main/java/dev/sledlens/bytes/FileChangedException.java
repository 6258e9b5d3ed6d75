package dev.sledlens.bytes;

import java.nio.file.Path;

/**
 * A file was rewritten after it was opened, so what was read may mix two builds. Unlike bad input, this is never
 * cached or reported as a problem of the file: it passes up to whoever can reload.
 */
public final class FileChangedException extends RuntimeException {
    public FileChangedException(Path file) {
        super(file + ": changed while it was being read");
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
