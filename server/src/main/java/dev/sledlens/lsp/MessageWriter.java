package dev.sledlens.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.eclipse.lsp4j.jsonrpc.JsonRpcException;
import org.eclipse.lsp4j.jsonrpc.MessageConsumer;
import org.eclipse.lsp4j.jsonrpc.json.MessageJsonHandler;
import org.eclipse.lsp4j.jsonrpc.json.StreamMessageConsumer;
import org.eclipse.lsp4j.jsonrpc.messages.Message;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseMessage;

/**
 * Sends lenses as the bytes that they keep, and leaves all other messages to lsp4j. That would copy and encode the
 * megabyte of a large file's lenses anew after every key.
 */
final class MessageWriter implements MessageConsumer {
    /** What a pipe holds. */
    private static final int BUFFER_BYTES = 64 << 10;

    private final MessageConsumer library;
    private final OutputStream out;

    MessageWriter(OutputStream client, MessageJsonHandler json) {
        out = new BufferedOutputStream(client, BUFFER_BYTES);
        library = new StreamMessageConsumer(out, json);
    }

    @Override
    public synchronized void consume(Message message) {
        if (message instanceof ResponseMessage response && response.getResult() instanceof CodeLensList lenses) {
            send(response.getRawId().map(JsonPrimitive::new, JsonPrimitive::new), lenses);
        } else {
            library.consume(message);
        }
    }

    private void send(JsonPrimitive id, CodeLensList lenses) {
        byte[] start = ("{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"result\":").getBytes(UTF_8);
        long length = lenses.jsonLength() + start.length + "}".length();
        try {
            out.write(("Content-Length: " + length + "\r\n\r\n").getBytes(UTF_8));
            out.write(start);
            lenses.writeJson(out);
            out.write('}');
            out.flush();
        } catch (IOException closed) {
            throw new JsonRpcException(closed);
        }
    }
}
