package dev.sledlens.cli;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import picocli.CommandLine;
import picocli.CommandLine.IExecutionExceptionHandler;
import picocli.CommandLine.IParameterExceptionHandler;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/**
 * Turns a command's failure into a line and an exit status. Lambdas in its place would keep picocli out of the
 * class-data archive.
 */
final class Failures implements IParameterExceptionHandler, IExecutionExceptionHandler {
    static final int UNUSABLE_INPUT = 1;
    static final int WRONG_CALL = 2;

    private final Terminal terminal;

    Failures(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public int handleParseException(ParameterException wrong, String[] arguments) {
        // picocli starts only its messages about groups of options with this word.
        terminal.complain(String.valueOf(wrong.getMessage()).replaceFirst("^Error: ", "") + "; see "
                + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
        return WRONG_CALL;
    }

    @Override
    public int handleExecutionException(Exception failure, CommandLine line, ParseResult parsed) {
        return report(failure);
    }

    int report(Throwable failure) {
        if (isClosedPipe(failure)) {
            return 0;
        }
        if (failure instanceof BadInputException
                || failure instanceof FileChangedException
                || failure instanceof InvalidPathException) {
            terminal.complain(String.valueOf(failure.getMessage()));
        } else if (failure instanceof UncheckedIOException output && output.getCause() != null) {
            terminal.complain("standard output: " + output.getCause().getMessage());
        } else if (failure instanceof OutOfMemoryError) {
            terminal.complain("out of memory; raise the limit with JDK_JAVA_OPTIONS=-Xmx8g");
        } else {
            terminal.complain("internal error: " + failure);
        }
        return UNUSABLE_INPUT;
    }

    /** The reader has seen enough, as head does. */
    private static boolean isClosedPipe(Throwable failure) {
        return failure instanceof UncheckedIOException
                && String.valueOf(failure.getMessage()).contains("Broken pipe");
    }
}
