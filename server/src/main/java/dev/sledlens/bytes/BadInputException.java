package dev.sledlens.bytes;

import dev.sledlens.text.Fault;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** An input that cannot be used. The message is one line for the user: the file, then the cause. */
public final class BadInputException extends RuntimeException {
    private final transient Fault fault;

    public BadInputException(Fault fault) {
        super(fault.text());
        this.fault = fault;
    }

    /** For a message that is about no one file. */
    public BadInputException(String message) {
        this("", message);
    }

    /** See {@link Fault#at}. */
    public BadInputException(String where, String causeAndCure) {
        this(Fault.at(where, causeAndCure));
    }

    public BadInputException(String where, long offset, String cause) {
        this(where + ", offset 0x" + Long.toHexString(offset), cause);
    }

    public BadInputException(Path file, IOException failure) {
        this(file.toString(), describe(failure));
    }

    public Fault fault() {
        return fault;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }

    /** For a caller that catches more than this class. */
    public static Fault faultOf(Throwable failure) {
        if (failure instanceof BadInputException refusal) {
            return refusal.fault;
        }
        return failure instanceof FileChangedException rewritten
                ? rewritten.fault()
                : Fault.at("", failure.getMessage() != null ? failure.getMessage() : failure.toString());
    }

    /** The cause alone, without the file. */
    public static String describe(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return Fault.NO_SUCH_FILE;
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        return String.valueOf(
                failure instanceof FileSystemException system ? system.getReason() : failure.getMessage());
    }
}
