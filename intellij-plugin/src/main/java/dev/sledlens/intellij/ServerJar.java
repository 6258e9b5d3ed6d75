package dev.sledlens.intellij;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;

/** How to run the server's jar on the IDE's own Java, with its class-data archive. The shell script "sledlens" does the same. */
final class ServerJar {
    private final Path jar;
    private final Path archive;
    private final Map<String, String> userEnvironment;

    ServerJar(Path folder, Map<String, String> userEnvironment) {
        this.jar = folder.resolve("sledlens.jar");
        this.archive = folder.resolve("sledlens.jsa");
        this.userEnvironment = userEnvironment;
    }

    List<String> command(List<String> arguments) {
        List<String> command = hasClassArchive()
                ? java("-XX:SharedArchiveFile=" + archive, "-Dsledlens.classArchive=" + archive)
                : java();
        command.addAll(List.of("-jar", jar.toString()));
        command.addAll(arguments);
        return command;
    }

    /** The whole environment. "sledlens record" gives its program the user's own values, which it finds in SLEDLENS_USER_*. */
    Map<String, String> environment() {
        Map<String, String> environment = new HashMap<>(userEnvironment);
        // Options that are meant for other Java programs can keep this one from starting.
        for (String name : List.of("JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "LC_ALL")) {
            String value = environment.remove(name);
            environment.put("SLEDLENS_USER_" + name, value == null ? "" : "=" + value);
        }
        // Java names files in the locale's encoding. Only in a UTF-8 locale can it open every path.
        environment.put("LC_ALL", "C.UTF-8");
        return environment;
    }

    /** Makes the archive for the next start, unless it is there. Without one, starts are only slower. */
    void makeClassArchive() {
        if (hasClassArchive()) {
            return;
        }
        try {
            // Each project has a server, which must not see another's archive before that is whole.
            Path draft = Files.createTempFile(archive.getParent(), "sledlens", ".draft");
            Path list = Path.of(draft + ".list");
            try {
                run("-XX:DumpLoadedClassList=" + list, "-cp", jar.toString(), "dev.sledlens.cli.Rehearsal");
                run(
                        "-Xshare:dump",
                        // From Java 24 on, the archive can hold the classes linked.
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        "-XX:+AOTClassLinking",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + draft,
                        "-cp",
                        jar.toString());
                Files.setLastModifiedTime(draft, Files.getLastModifiedTime(jar));
                Files.move(draft, archive, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(draft);
                Files.deleteIfExists(list);
            }
        } catch (IOException failure) {
            Logger.getLogger(ServerJar.class.getName()).log(Level.INFO, "No class-data archive was made", failure);
        }
    }

    /** An archive is given its jar's time. With another time it is outdated, or was cut short and would crash Java. */
    private boolean hasClassArchive() {
        return archive.toFile().lastModified() == jar.toFile().lastModified();
    }

    private void run(String... options) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(java(options))
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(environment());
        int status = builder.start().onExit().join().exitValue();
        if (status != 0) {
            throw new IOException(builder.command() + " ended with status " + status);
        }
    }

    private List<String> java(String... options) {
        Path java = Path.of(System.getProperty("java.home"), "bin", File.separatorChar == '\\' ? "java.exe" : "java");
        List<String> command = new ArrayList<>(List.of(java.toString(), "@" + jar.resolveSibling("jvm.options")));
        command.addAll(List.of(options));
        return command;
    }
}
