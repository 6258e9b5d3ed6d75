package dev.sledlens.bytes;

import dev.sledlens.text.Fault;
import java.nio.file.Path;

/**
 * A file was rewritten after it was opened, so what was read may mix two builds. Unlike bad input, this is never
 * cached or reported as a problem of the file: it passes up to whoever can reload.
 */
public final class FileChangedException extends RuntimeException {
    private static final String CAUSE = "changed while it was being read";

    private final String file;

    public FileChangedException(Path file) {
        super(file + ": " + CAUSE);
        this.file = file.toString();
    }

    /** For a file that stays unreadable. */
    public Fault fault() {
        return new Fault(file, CAUSE, "re-extract when the build has ended");
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
