package dev.sledlens.cli;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.overlay.Status;
import dev.sledlens.text.Fault;
import dev.sledlens.view.Problem;
import dev.sledlens.view.StatusView;
import dev.sledlens.workspace.OneShotWorkspace;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(name = "status", description = "Say what the server would load in a folder, and why anything is missing.")
final class StatusCommand extends Subcommand {
    @Parameters(arity = "0..1", paramLabel = "FOLDER", description = "Default: the current folder.")
    Path folder = UNSET;

    @Override
    int run() {
        Path root = parent().folder.resolve(folder).normalize();
        if (!Files.isDirectory(root)) {
            throw new BadInputException(
                    folder.toString(), Files.exists(root) ? "is a file, not a folder" : "no such folder");
        }
        StatusView status = OneShotWorkspace.statusOf(root);
        terminal().print(Status.of(status, false, true, Fault::text).text());

        boolean failed = status.problems().stream().anyMatch(problem -> problem.level() == Problem.Level.FAILURE);
        return failed ? Failures.UNUSABLE_INPUT : 0;
    }
}
