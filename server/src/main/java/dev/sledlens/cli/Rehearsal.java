package dev.sledlens.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import dev.sledlens.lsp.Server;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Scanner;
import java.util.concurrent.CompletableFuture;

/**
 * Does on the demo program what users do first. The JVM lists the classes and lambdas that this loads, and the
 * {@link ClassArchive} is made from that list.
 */
public final class Rehearsal {
    private static final List<String> FILES =
            List.of("demo", "demo.cpp", "book.h", "xray-log.demo", "ledger.cpp", "first-dwarf4", "vmlinux", "kernel.c");
    private static final String EXPORT = "demo.folded";
    private static final List<String> COMMANDS = List.of(
            "--version",
            "status",
            "show demo",
            // DWARF 4 has no checksums, so this source is checked by other means.
            "show first-dwarf4 ledger.cpp",
            "show vmlinux kernel.c",
            "list demo",
            "list demo --json",
            "list demo --trace xray-log.demo",
            "list demo --trace xray-log.demo --json",
            "export demo --trace xray-log.demo --format folded -o " + EXPORT,
            "extract -s demo");

    private Rehearsal() {}

    public static void main(String[] arguments) throws IOException {
        Path folder = Files.createTempDirectory("sledlens");
        folder.toFile().deleteOnExit();
        for (String name : FILES) {
            Files.write(folder.resolve(name), resource(name)).toFile().deleteOnExit();
        }
        Files.writeString(folder.resolve(".sledlens.yaml"), "traces: [xray-log.*]\n")
                .toFile()
                .deleteOnExit();
        folder.resolve(EXPORT).toFile().deleteOnExit();

        int status = serveAnEditor(folder);
        for (String command : COMMANDS) {
            status |= Main.run(command.split(" ", -1), folder, OutputStream.nullOutputStream());
        }
        System.exit(status);
    }

    /** Sends the messages of session.jsonl, and waits for the answer to each request. */
    private static int serveAnEditor(Path folder) throws IOException {
        Pipe requests = Pipe.open();
        Pipe answers = Pipe.open();
        CompletableFuture<Integer> status = CompletableFuture.supplyAsync(() -> {
            // Closed, so that a server that fails leaves nobody waiting for an answer.
            try (OutputStream out = Channels.newOutputStream(answers.sink())) {
                return Server.serve(Channels.newInputStream(requests.source()), out);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        String session = new String(resource("session.jsonl"), UTF_8)
                .replace("$FOLDER/", folder.toUri().toString())
                .replace("$TEXT", new JsonPrimitive(Files.readString(folder.resolve("demo.cpp"))).toString());
        OutputStream server = Channels.newOutputStream(requests.sink());
        Scanner heard = new Scanner(answers.source(), UTF_8);
        for (String message : session.lines().toList()) {
            server.write(("Content-Length: " + message.getBytes(UTF_8).length + "\r\n\r\n" + message).getBytes(UTF_8));
            if (message.contains("\"id\"")) {
                heard.findWithinHorizon("\"id\":\"rehearsal\"", 0);
            }
        }
        return status.join();
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = Objects.requireNonNull(Rehearsal.class.getResourceAsStream("/rehearsal/" + name), name)) {
            return in.readAllBytes();
        }
    }
}
