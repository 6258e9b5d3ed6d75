package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line: its subcommands, and how their failures become a line and an exit status. */
final class Sledlens {
    static final int UNUSABLE_INPUT = 1;
    private static final int WRONG_CALL = 2;
    private static final List<Class<?>> SUBCOMMANDS = List.of(
            ShowCommand.class,
            RecordCommand.class,
            ListCommand.class,
            CallsCommand.class,
            ExportCommand.class,
            ProbesCommand.class,
            SitesCommand.class,
            ExtractCommand.class,
            CompareCommand.class,
            DiffCommand.class,
            CheckCommand.class,
            AdviseCommand.class,
            StatusCommand.class,
            LspCommand.class);

    private Sledlens() {}

    static int run(String[] arguments, Path folder, Terminal terminal) {
        CommandLine line = new CommandLine(new RootCommand(folder, terminal));
        subcommandsFor(arguments).forEach(line::addSubcommand);
        // What follows the program that is to be recorded is its own, also without "--".
        Optional.ofNullable(line.getSubcommands().get("record")).ifPresent(record -> record.setStopAtPositional(true));
        line.setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out, true, UTF_8))
                .setErr(terminal.errors)
                .setParameterExceptionHandler((wrong, unused) -> {
                    terminal.complain(wrong.getMessage() + "; see "
                            + wrong.getCommandLine().getCommandSpec().qualifiedName() + " --help");
                    return WRONG_CALL;
                })
                .setExecutionExceptionHandler((failure, unused, parsed) -> failed(failure, terminal));
        if (arguments.length == 0) {
            line.usage(terminal.errors);
            return WRONG_CALL;
        }
        int status = 0;
        try {
            status = line.execute(arguments);
            terminal.flush();
            return status;
        } catch (UncheckedIOException | OutOfMemoryError failure) {
            // Output that failed once fails again when it is flushed.
            return status != 0 ? status : failed(failure, terminal);
        }
    }

    /** To be described, not run. */
    static CommandLine allCommands() {
        Terminal nowhere =
                new Terminal(OutputStream.nullOutputStream(), OutputStream.nullOutputStream(), Terminal.Display.NONE);
        CommandLine line = new CommandLine(new RootCommand(Path.of(""), nowhere));
        SUBCOMMANDS.forEach(line::addSubcommand);
        return line;
    }

    /** Only the one that is called, since picocli takes longer to inspect them all than most calls take to run. */
    private static List<Class<?>> subcommandsFor(String[] arguments) {
        for (Class<?> subcommand : SUBCOMMANDS) {
            if (arguments.length > 0
                    && subcommand.getAnnotation(Command.class).name().equals(arguments[0])) {
                return List.of(subcommand);
            }
        }
        return SUBCOMMANDS;
    }

    private static int failed(Throwable failure, Terminal terminal) {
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
