package dev.sledlens.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The folder that make-corpus fills, and the commands that run in it. A script finds the launcher in $SLEDLENS. */
record Corpus(Path launcher, Path folder) {
    /** A source file of a program's last copy, whose units are the last in the binary. */
    Path source(int copies, String file) {
        return folder.resolve("src/c%03d".formatted(copies - 1)).resolve(file);
    }

    /** Runs a command and drops its output. */
    Cost measure(String command) throws IOException {
        Path memory = Files.createTempFile("sledlens", ".time");
        long start = System.nanoTime();
        run("/usr/bin/time -f %M -o '" + memory + "' " + command + " >/dev/null");
        Cost cost = new Cost(
                Cost.secondsSince(start),
                Double.parseDouble(Files.readString(memory).strip()) / 1024);
        Files.delete(memory);
        return cost;
    }

    /** Returns a script's output, and throws if it fails. */
    String run(String script) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("bash", "-euo", "pipefail", "-c", script)
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("SLEDLENS", launcher.toString());
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("failed: " + script);
        }
        return output.strip();
    }
}
