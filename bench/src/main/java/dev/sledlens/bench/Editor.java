package dev.sledlens.bench;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sledlens.bench.Connection.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** A newly launched server with one binary, asked what an editor asks. */
final class Editor implements AutoCloseable {
    final long launched = System.nanoTime();
    final Connection connection;

    private final Process process;
    private final Path binary;
    private int version = 1;

    /** With an empty {@code program}, the server searches the folder for binaries. */
    Editor(Corpus corpus, String program) throws IOException {
        this(corpus, program, Map.of(), "");
    }

    Editor(Corpus corpus, String program, Map<String, Object> moreSettings, String javaOptions) throws IOException {
        binary = corpus.folder().resolve(program);
        ProcessBuilder server =
                new ProcessBuilder(corpus.launcher().toString(), "lsp").redirectError(ProcessBuilder.Redirect.INHERIT);
        if (!javaOptions.isEmpty()) {
            server.environment().put("JDK_JAVA_OPTIONS", javaOptions);
        }
        process = server.start();
        Map<String, Object> settings = new HashMap<>(moreSettings);
        settings.put("binaries", program.isEmpty() ? List.of() : List.of(program));
        connection = new Connection(process);
        Map<String, Object> params = Map.of(
                "rootUri", corpus.folder().toUri().toString(),
                "capabilities", Map.of("window", Map.of("workDoneProgress", true)),
                "initializationOptions", settings);
        connection.request("initialize", params).join();
        connection.announce("initialized", Map.of());
    }

    void open(Path file) throws IOException {
        Map<String, Object> document = Map.of(
                "uri", file.toUri().toString(), "languageId", "cpp", "version", 1, "text", Files.readString(file));
        connection.announce("textDocument/didOpen", Map.of("textDocument", document));
    }

    /** Inserts text at the start of a line. */
    void type(Path file, int line, String text) {
        Map<String, Object> range = Map.of("start", position(line, 0), "end", position(line, 0));
        connection.announce(
                "textDocument/didChange",
                Map.of(
                        "textDocument", Map.of("uri", file.toUri().toString(), "version", ++version),
                        "contentChanges", List.of(Map.of("range", range, "text", text))));
    }

    void close(Path file) {
        connection.announce("textDocument/didClose", Map.of("textDocument", named(file)));
    }

    CompletableFuture<Answer> lenses(Path file) {
        return connection.request("textDocument/codeLens", Map.of("textDocument", named(file)));
    }

    CompletableFuture<Answer> hover(Path file, JsonElement position) {
        return connection.request("textDocument/hover", Map.of("textDocument", named(file), "position", position));
    }

    /** Those of a screenful, as editors ask. */
    CompletableFuture<Answer> hints(Path file, int firstLine) {
        Map<String, Object> range = Map.of(
                "start", Map.of("line", firstLine, "character", 0),
                "end", Map.of("line", firstLine + 150, "character", 0));
        return connection.request("textDocument/inlayHint", Map.of("textDocument", named(file), "range", range));
    }

    CompletableFuture<Answer> symbols(String query) {
        return connection.request("workspace/symbol", Map.of("query", query));
    }

    /** The binary first gets a new time, as after a link, so that nothing of the old load can be kept. */
    void reextract() throws IOException {
        Files.setLastModifiedTime(binary, FileTime.from(Instant.now()));
        connection
                .request("workspace/executeCommand", Map.of("command", "sledlens.reextract"))
                .join();
    }

    /** Waits for an answer, which must not be empty, and returns the time since a start. */
    static double secondsTo(CompletableFuture<Answer> request, long start) {
        Answer answer = request.join();
        if (answer.result().isJsonNull() || (answer.result() instanceof JsonArray list && list.isEmpty())) {
            throw new IllegalStateException("the server's answer is empty");
        }
        return (answer.arrived() - start) / 1e9;
    }

    static JsonObject position(int line, int column) {
        JsonObject position = new JsonObject();
        position.addProperty("line", line);
        position.addProperty("character", column);
        return position;
    }

    static JsonObject start(JsonElement lens) {
        return lens.getAsJsonObject().getAsJsonObject("range").getAsJsonObject("start");
    }

    static String title(JsonElement lens) {
        JsonObject command = lens.getAsJsonObject().getAsJsonObject("command");
        return command.get("title").getAsString();
    }

    /** From 1. */
    static int line(JsonElement lens) {
        return 1
                + lens.getAsJsonObject()
                        .getAsJsonObject("range")
                        .getAsJsonObject("start")
                        .get("line")
                        .getAsInt();
    }

    double peakMegabytes() throws IOException {
        return status("VmHWM:") / 1024.0;
    }

    double megabytes() throws IOException {
        return status("VmRSS:") / 1024.0;
    }

    long descriptors() throws IOException {
        try (Stream<Path> open = Files.list(Path.of("/proc/" + process.pid() + "/fd"))) {
            return open.count();
        }
    }

    double cpuSeconds() {
        return process.info().totalCpuDuration().orElseThrow().toNanos() / 1e9;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }

    private long status(String key) throws IOException {
        return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
                .filter(line -> line.startsWith(key))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    private static Map<String, String> named(Path file) {
        return Map.of("uri", file.toUri().toString());
    }
}
