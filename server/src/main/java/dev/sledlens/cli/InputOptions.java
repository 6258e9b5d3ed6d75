package dev.sledlens.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say how to read a binary. */
final class InputOptions {
    @Option(names = "--map", paramLabel = "YAML", description = "Take the sleds from this output of llvm-xray extract.")
    @Nullable
    Path map;

    @Option(names = "--arch", paramLabel = "NAME", description = "The slice of a universal file, such as arm64.")
    @Nullable
    String arch;
}
