package dev.sledlens.bytes;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** An input that cannot be used. The message is one line for the user: the file, then the cause. */
public final class BadInputException extends RuntimeException {
    /** For a message that names the file already. */
    public BadInputException(String message) {
        super(message);
    }

    public BadInputException(String where, String cause) {
        this(where + ": " + cause);
    }

    public BadInputException(String where, long offset, String cause) {
        this(where + ", offset 0x" + Long.toHexString(offset), cause);
    }

    public BadInputException(Path file, IOException failure) {
        this(file.toString(), describe(failure));
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** The cause alone, without the file. */
    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "no such file";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
