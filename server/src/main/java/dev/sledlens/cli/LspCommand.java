package dev.sledlens.cli;

import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "lsp", description = "Run the language server on standard input and output.")
final class LspCommand extends Subcommand {
    @Option(names = "--stdio", description = "Accepted, since some clients pass it.")
    boolean stdio;

    @Option(names = "--clientProcessId", hidden = true)
    int clientProcess;

    @Override
    int run() {
        return Main.serve(terminal().out);
    }
}
