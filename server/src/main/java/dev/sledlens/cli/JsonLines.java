package dev.sledlens.cli;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.text.Escapes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;

/** Writes a JSON object on one line, safe to print on a terminal. */
final class JsonLines {
    /** Writes an object's names and values. */
    interface Members {
        void writeTo(JsonWriter json) throws IOException;
    }

    /** A StringWriter takes a lock for each write, and copies a string one character at a time. */
    private static final class Line extends Writer {
        private final StringBuilder text = new StringBuilder(1024);

        @Override
        public void write(int character) {
            text.append((char) character);
        }

        @Override
        public void write(String string, int from, int length) {
            text.append(string.substring(from, from + length));
        }

        @Override
        public void write(char[] characters, int from, int length) {
            text.append(characters, from, length);
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}

        @Override
        public String toString() {
            return text.toString();
        }
    }

    private JsonLines() {}

    static String object(Members members) {
        Line text = new Line();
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
