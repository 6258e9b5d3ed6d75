package dev.sledlens.cli;

import java.nio.file.Path;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The parent of every subcommand: where it was called, and where it writes. */
@Command(
        name = "sledlens",
        description = "Shows on the source which functions of a binary can be traced, and what they cost.",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        versionProvider = RootCommand.VersionProvider.class)
final class RootCommand {
    /** What relative paths start at. */
    final Path folder;

    final Terminal terminal;

    RootCommand(Path folder, Terminal terminal) {
        this.folder = folder;
        this.terminal = terminal;
    }

    /** A path as the user gave it, so that messages have it so too, unless the folder is not the process's own. */
    Path path(Path given) {
        return folder.equals(Path.of("").toAbsolutePath()) ? given : folder.resolve(given);
    }

    /** A path as output has it: relative, if it lies under the folder. */
    Path shown(Path file) {
        return file.startsWith(folder) ? folder.relativize(file) : file;
    }

    static final class VersionProvider implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"sledlens " + RootCommand.class.getPackage().getImplementationVersion()};
        }
    }
}
