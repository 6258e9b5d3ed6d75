package dev.sledlens.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What the commands that are about one trace are given. */
final class TraceOptions {
    static final String THREAD = "Only the calls on this thread.";

    @Parameters(index = "0", paramLabel = "BINARY", description = Subcommand.BINARY)
    Path binary = Subcommand.UNSET;

    @Parameters(
            index = "1..*",
            paramLabel = "LIBRARY",
            description = "Its libraries. Default: those that the server would find.")
    List<Path> libraries = new ArrayList<>();

    @Option(names = "--trace", required = true, paramLabel = "LOG", description = "A log or a saved profile.")
    Path log = Subcommand.UNSET;

    @Option(names = "--thread", paramLabel = "TID", description = THREAD)
    @Nullable
    Integer thread;

    @Mixin
    InputOptions input = new InputOptions();
}
