package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The command line: its subcommands, and the running of one. */
final class Sledlens {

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
        for (Class<?> subcommand : subcommandsFor(arguments)) {
            line.addSubcommand(subcommand);
        }
        // What follows the program that is to be recorded is its own, also without "--".
        CommandLine record = line.getSubcommands().get("record");
        if (record != null) {
            record.setStopAtPositional(true);
        }
        Failures failures = new Failures(terminal);
        line.setExpandAtFiles(false)
                .setOut(new PrintWriter(terminal.out, true, UTF_8))
                .setErr(terminal.errors)
                .setParameterExceptionHandler(failures)
                .setExecutionExceptionHandler(failures);
        if (arguments.length == 0) {
            line.usage(terminal.errors);
            return Failures.WRONG_CALL;
        }
        int status = 0;
        try {
            status = line.execute(arguments);
            terminal.flush();
            return status;
        } catch (UncheckedIOException | OutOfMemoryError failure) {
            // Output that failed once fails again when it is flushed.
            return status != 0 ? status : failures.report(failure);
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
}
