package dev.sledlens.cli;

import dev.sledlens.text.Escapes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON object on one line, safe to print on a terminal. Several times as fast as gson's tree, for whole binaries. */
final class JsonLine {
    private final StringBuilder text = new StringBuilder(256).append('{');

    /** The value is null, a string, a number, a boolean, another object, or a list of those. */
    JsonLine add(String key, @Nullable Object value) {
        text.append(text.length() > 1 ? ",\"" : "\"").append(key).append("\":");
        append(value);
        return this;
    }

    private void append(@Nullable Object value) {
        if (value instanceof String string) {
            // The escapes of plain text are also JSON's.
            text.append('"')
                    .append(Escapes.plain(string.replace("\\", "\\\\").replace("\"", "\\\"")))
                    .append('"');
        } else if (value instanceof List<?> list) {
            text.append('[');
            for (int i = 0; i < list.size(); i++) {
                text.append(i > 0 ? "," : "");
                append(list.get(i));
            }
            text.append(']');
        } else {
            text.append(value);
        }
    }

    @Override
    public String toString() {
        return text + "}";
    }
}
