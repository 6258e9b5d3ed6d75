package dev.sledlens.cli;

import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** The help of all commands as one page of roff. picocli's own generator writes AsciiDoc, which needs a converter. */
final class ManualPage {
    private final StringBuilder page = new StringBuilder();

    private ManualPage() {}

    static String of(CommandLine program) {
        ManualPage manual = new ManualPage();
        manual.addProgram(program);
        return manual.page.toString();
    }

    private void addProgram(CommandLine program) {
        CommandSpec spec = program.getCommandSpec();
        request(".TH SLEDLENS 1 \"\" \"" + spec.version()[0] + "\"");
        request(".SH NAME");
        text(spec.name() + " - " + String.join(" ", spec.usageMessage().description()));
        request(".SH SYNOPSIS");
        addSynopsis(spec);
        addArguments(spec);
        request(".SH COMMANDS");
        program.getHelp().subcommands().values().forEach(command -> addCommand(command.commandSpec()));
    }

    private void addCommand(CommandSpec command) {
        request(".SS " + command.name());
        addSynopsis(command);
        addParagraphs(command.usageMessage().description());
        addArguments(command);
        addParagraphs(command.usageMessage().footer());
    }

    private void addSynopsis(CommandSpec command) {
        request(".nf");
        text(new Help(command, Help.defaultColorScheme(Help.Ansi.OFF)).synopsis(0));
        request(".fi");
    }

    private void addParagraphs(String[] paragraphs) {
        for (String paragraph : paragraphs) {
            request(".PP");
            text(String.format(paragraph));
        }
    }

    private void addArguments(CommandSpec command) {
        for (ArgSpec argument : command.args()) {
            boolean everyCommandHasIt = argument instanceof OptionSpec option
                    && (option.usageHelp() || option.versionHelp())
                    && command.parent() != null;
            if (!argument.hidden() && !everyCommandHasIt) {
                request(".TP");
                request(".B");
                text(label(argument));
                text(String.join(" ", argument.description()));
            }
        }
    }

    private static String label(ArgSpec argument) {
        if (argument instanceof OptionSpec option) {
            return String.join(", ", option.names()) + (option.arity().max() > 0 ? " " + option.paramLabel() : "");
        }
        return argument.paramLabel();
    }

    private void request(String line) {
        page.append(line).append('\n');
    }

    /** Each line starts with a character of no width, or a leading dot or quote would make it a request. */
    private void text(String text) {
        request(text.lines()
                .map(line -> "\\&" + line.replace("\\", "\\e").replace("-", "\\-"))
                .collect(Collectors.joining("\n")));
    }
}
