package dev.sledlens.cli;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.model.PackedId;
import dev.sledlens.overlay.TerminalNames;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.workspace.OneShotWorkspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParentCommand;
import picocli.CommandLine.Spec;

/** What the subcommands share: the terminal, and loading with the current folder's settings. */
abstract class Subcommand implements Callable<Integer> {
    /** Stands in a field until picocli fills it. */
    static final Path UNSET = Path.of("");

    static final String BINARY = "A program, library, object file or archive.";

    @ParentCommand
    private @Nullable RootCommand parent;

    @Spec
    private @Nullable CommandSpec spec;

    private @Nullable OneShotWorkspace workspace;

    /** Does the work, and returns the exit status. */
    abstract int run();

    /** After a run, what was printed is known to be of one build, and the user knows what was skipped. */
    @Override
    public final Integer call() {
        try {
            int status = run();
            if (workspace != null) {
                terminal().flush();
                workspace.finish();
            }
            return status;
        } finally {
            if (workspace != null) {
                workspace.close();
            }
        }
    }

    final RootCommand parent() {
        return Objects.requireNonNull(parent);
    }

    final Terminal terminal() {
        return parent().terminal;
    }

    final TerminalNames terminalNames() {
        return new TerminalNames(terminal().isInteractive() ? parent().folder : null);
    }

    /** For options that make no sense together. */
    final ParameterException wrongCall(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }

    final OneShotWorkspace workspace() {
        if (workspace == null) {
            workspace = new OneShotWorkspace(parent().folder, terminal()::warn);
        }
        return workspace;
    }

    final LoadedBinary load(Path binary, InputOptions options, boolean withSources) {
        if (MapInput.isNamedAsMap(binary)) {
            throw new BadInputException(
                    binary.toString(), "is a map; name its binary or debug file, and give this with --map");
        }
        Path map = options.map == null ? null : parent().path(options.map);
        return workspace().load(parent().path(binary), map, options.arch, withSources);
    }

    /** A binary with its libraries, as far as a log or an ID needs them. The binary comes first. */
    final Snapshot snapshotOf(
            Path binary, List<Path> libraries, InputOptions options, @Nullable Path log, @Nullable PackedId id) {
        Path file = parent().path(binary);
        if (log != null && Files.notExists(file)) {
            return workspace().snapshotWithout(file, Objects.requireNonNull(readTrace(log, libraries)));
        }
        LoadedBinary first = load(binary, options, true);
        requireSleds(first);
        if (!first.info().linked() && (id != null || log != null)) {
            throw new BadInputException(binary.toString(), "is not linked, so it has no IDs yet");
        }
        LoadedTrace trace = readTrace(log, libraries);
        List<LoadedBinary> named = new ArrayList<>(List.of(first));
        libraries.forEach(library -> named.add(load(library, new InputOptions(), true)));
        return workspace().snapshotOf(named, trace, id);
    }

    /** The shell spreads "--trace xray-log.app.*" over the operands. Those logs are taken out, and the newest is read. */
    final @Nullable LoadedTrace readTrace(@Nullable Path log, List<Path> operands) {
        if (log == null) {
            return null;
        }
        List<Path> others = operands.stream()
                .filter(path -> String.valueOf(path.getFileName()).startsWith("xray-log."))
                .toList();
        operands.removeAll(others);
        return workspace()
                .readNewest(
                        Stream.concat(Stream.of(log), others.stream())
                                .map(parent()::path)
                                .toList(),
                        terminal().progress());
    }

    static void requireSleds(LoadedBinary binary) {
        if (binary.program().table().functionCount() == 0) {
            throw new BadInputException(BinaryDiagnostics.noSledTable(binary.program()));
        }
    }
}
