package dev.sledlens.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** JSON-RPC with a server process. It grants whatever the server asks. */
final class Connection {
    /** The time runs until the last byte of the answer has arrived, and leaves out its parsing. */
    record Answer(JsonElement result, long arrived) {}

    private static final Gson GSON = new Gson();

    final AtomicInteger progressReports = new AtomicInteger();
    final AtomicInteger messages = new AtomicInteger();

    private final Process process;
    private final AtomicInteger lastId = new AtomicInteger();
    private final Map<Integer, CompletableFuture<Answer>> pending = new ConcurrentHashMap<>();

    Connection(Process process) {
        this.process = process;
        Thread reader = new Thread(this::readAll);
        reader.setDaemon(true);
        reader.start();
    }

    CompletableFuture<Answer> request(String method, Object params) {
        int id = lastId.incrementAndGet();
        CompletableFuture<Answer> answer = new CompletableFuture<>();
        pending.put(id, answer);
        send(GSON.toJson(Map.of("jsonrpc", "2.0", "id", id, "method", method, "params", params)));
        return answer;
    }

    void announce(String method, Object params) {
        send(GSON.toJson(Map.of("jsonrpc", "2.0", "method", method, "params", params)));
    }

    private synchronized void send(String message) {
        try {
            String header = "Content-Length: " + message.getBytes(UTF_8).length + "\r\n\r\n";
            process.getOutputStream().write((header + message).getBytes(UTF_8));
            process.getOutputStream().flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void readAll() {
        try (InputStream in = process.getInputStream()) {
            for (int length = readLength(in); length >= 0; length = readLength(in)) {
                byte[] body = in.readNBytes(length);
                long arrived = System.nanoTime();
                receive(JsonParser.parseString(new String(body, UTF_8)).getAsJsonObject(), arrived);
            }
        } catch (IOException closed) {
            // The requests that are left fail below.
        }
        List.copyOf(pending.values()).forEach(answer -> answer.completeExceptionally(new IOException("it exited")));
    }

    private static int readLength(InputStream in) throws IOException {
        StringBuilder header = new StringBuilder();
        while (header.indexOf("\r\n\r\n") < 0) {
            int next = in.read();
            if (next < 0) {
                return -1;
            }
            header.append((char) next);
        }
        return Integer.parseInt(header.substring("Content-Length:".length()).strip());
    }

    private void receive(JsonObject message, long arrived) {
        if (!message.has("method")) {
            CompletableFuture<Answer> answer = pending.remove(message.get("id").getAsInt());
            if (answer != null && message.has("error")) {
                answer.completeExceptionally(
                        new IOException(message.get("error").toString()));
            } else if (answer != null) {
                answer.complete(new Answer(message.has("result") ? message.get("result") : JsonNull.INSTANCE, arrived));
            }
        } else if (message.has("id")) {
            send("{\"jsonrpc\":\"2.0\",\"id\":" + message.get("id") + ",\"result\":null}");
        } else if (message.get("method").getAsString().equals("$/progress")) {
            progressReports.incrementAndGet();
        } else if (message.get("method").getAsString().equals("window/showMessage")) {
            messages.incrementAndGet();
        }
    }
}
