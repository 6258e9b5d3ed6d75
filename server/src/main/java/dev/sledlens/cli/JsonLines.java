package dev.sledlens.cli;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.text.Escapes;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/** Writes a JSON object on one line, safe to print on a terminal. */
final class JsonLines {
    /** Writes an object's names and values. */
    interface Members {
        void writeTo(JsonWriter json) throws IOException;
    }

    private JsonLines() {}

    static String object(Members members) {
        StringWriter text = new StringWriter(512);
        try (JsonWriter json = new JsonWriter(text)) {
            members.writeTo(json.beginObject());
            json.endObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        // JSON allows some characters that steer a terminal. Their escapes as plain text are also JSON's.
        return Escapes.plain(text.toString());
    }
}
