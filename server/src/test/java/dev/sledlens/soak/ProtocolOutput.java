package dev.sledlens.soak;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/** Passes a server's output on, and notes what a client would forgive: stray text, errors, a second answer. */
final class ProtocolOutput extends InputStream {
    private static final Pattern HEADER = Pattern.compile("Content-Length: (\\d+)\r\n\r\n");

    final List<String> faults = new CopyOnWriteArrayList<>();

    private final InputStream source;
    private final BitSet answered = new BitSet();
    private int cancelled;
    private InputStream frame = InputStream.nullInputStream();

    ProtocolOutput(InputStream source) {
        this.source = source;
    }

    /** The client numbers its requests from 1. */
    synchronized int firstUnanswered() {
        return answered.nextClearBit(1);
    }

    synchronized int lastAnswered() {
        return answered.length() - 1;
    }

    synchronized int cancelled() {
        return cancelled;
    }

    @Override
    public int read() throws IOException {
        if (frame.available() == 0) {
            readFrame();
        }
        return frame.read();
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (frame.available() == 0) {
            readFrame();
        }
        return frame.read(into, offset, length);
    }

    private void readFrame() throws IOException {
        String header = "";
        for (int c = 0; !header.endsWith("\r\n\r\n") && (c = source.read()) >= 0; ) {
            header += (char) c;
        }
        Matcher length = HEADER.matcher(header);
        if (!length.matches()) {
            if (!header.isEmpty()) {
                faults.add("not a header: " + header);
            }
            return;
        }
        String body = new String(source.readNBytes(Integer.parseInt(length.group(1))), UTF_8);
        note(JsonParser.parseString(body).getAsJsonObject());
        frame = new ByteArrayInputStream((header + body).getBytes(UTF_8));
    }

    private synchronized void note(JsonObject message) {
        if (message.has("method")) {
            return;
        }
        int id = message.get("id").getAsInt();
        if (answered.get(id)) {
            faults.add("answered twice: " + message);
        }
        answered.set(id);
        JsonObject error = message.getAsJsonObject("error");
        if (error != null && error.get("code").getAsInt() == ResponseErrorCode.RequestCancelled.getValue()) {
            cancelled++;
        } else if (error != null) {
            faults.add("failed: " + message);
        }
    }
}
