package dev.sledlens.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.AutoComplete;
import picocli.CommandLine;

/** Writes the manual page and the shells' completions into a package's "share" folder, from the commands' own help. */
public final class ShellFiles {
    private ShellFiles() {}

    public static void main(String[] arguments) throws IOException {
        Path share = Path.of(arguments[0]);
        CommandLine commands = Sledlens.allCommands();
        write(share.resolve("man/man1/sledlens.1"), ManualPage.of(commands));
        // picocli's script serves zsh as well.
        write(share.resolve("bash-completion/completions/sledlens"), AutoComplete.bash("sledlens", commands));
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
