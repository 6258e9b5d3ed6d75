package dev.sledlens.cli;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Progress;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import dev.sledlens.workspace.LoadedBinary;
import dev.sledlens.workspace.LoadedTrace;
import dev.sledlens.workspace.OneOff;
import dev.sledlens.workspace.Review;
import dev.sledlens.workspace.Snapshot;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ParentCommand;

/** What the subcommands share: the terminal, and loading with the current folder's settings. */
abstract class Subcommand implements Callable<Integer> {
    /** Stands in a field until picocli fills it. */
    static final Path UNSET = Path.of("");

    static final String BINARY = "A program, library, object file or archive.";

    @ParentCommand
    private @Nullable Sledlens parent;

    private @Nullable OneOff workspace;

    final Sledlens parent() {
        return Objects.requireNonNull(parent);
    }

    final Terminal terminal() {
        return parent().terminal;
    }

    final OneOff workspace() {
        if (workspace == null) {
            workspace = new OneOff(parent().folder);
            workspace.settingsProblems().forEach(terminal()::warn);
        }
        return workspace;
    }

    /** The options win over the settings. */
    final LoadedBinary load(Path binary, InputOptions options, boolean withSources) {
        if (MapInput.isNamedAsMap(binary)) {
            throw new BadInputException(
                    binary.toString(), "is a map; name its binary or debug file, and give this with --map");
        }
        ProgramFiles set = workspace().filesOf(parent().path(binary));
        ProgramFiles files = new ProgramFiles(
                set.binary(),
                options.map != null ? parent().path(options.map) : set.map(),
                options.arch != null ? options.arch : set.architecture(),
                set.debugDirectories());
        return workspace().adopt(Program.load(files, withSources, Progress.NONE));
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
        Path newest = log;
        for (Path other : others) {
            newest = written(other).compareTo(written(newest)) > 0 ? other : newest;
        }
        if (!others.isEmpty()) {
            terminal().warn(newest + " is used, as the newest of " + (others.size() + 1) + " logs");
        }
        return LoadedTrace.read(parent().path(newest), Progress.NONE);
    }

    private FileTime written(Path file) {
        return FileStamp.of(parent().path(file)).modified();
    }

    /** A binary, and the other libraries that the server would load with it. */
    final List<LoadedBinary> withLibraries(LoadedBinary binary) {
        List<LoadedBinary> all = new ArrayList<>(List.of(binary));
        Path path = binary.program().path();
        all.addAll(workspace().librariesBeside(path));
        if (all.size() == 1) {
            // The current folder's settings may be those of another program.
            all.addAll(new OneOff(path.toAbsolutePath().resolveSibling("").normalize()).librariesBeside(path));
        }
        return all;
    }

    /** The log's calls are shared out among all {@code candidates}, so that no binary gets those of another. */
    final Snapshot snapshot(List<LoadedBinary> binaries, List<LoadedBinary> candidates, @Nullable LoadedTrace log) {
        LoadedTrace trace = log == null ? null : log.carriedTo(candidates);
        if (trace != null) {
            trace.warnings().forEach(terminal()::warn);
        }
        return new Snapshot(binaries, List.of(), List.of(), Map.of(), trace);
    }

    static void requireSleds(Program program) {
        if (program.table().functionCount() == 0) {
            throw new BadInputException(Review.noSledTable(program));
        }
    }

    /** Ends a pass over a program: what was printed is of one build, and the user knows what was skipped. */
    final void finish(Program program) {
        program.verifyUnchanged();
        terminal().flush();
        program.problems().forEach(terminal()::warn);
        program.close();
    }
}
