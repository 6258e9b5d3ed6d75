package dev.sledlens.lsp;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonPrimitive;
import dev.sledlens.overlay.Lens;
import java.util.Arrays;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/** A lens with its JSON. A line end near the top of a file moves thousands, so that is kept in parts around the line's number. */
final class EncodedLens {
    final Lens lens;
    final byte[] json;
    private final int start;
    private final int end;
    private final byte[][] parts;

    private EncodedLens(Lens lens, int start, int end, byte[][] parts) {
        this.lens = lens;
        this.start = start;
        this.end = end;
        this.parts = parts;
        byte[] line = Integer.toString(lens.line()).getBytes(UTF_8);
        int length = (parts.length - 1) * line.length;
        for (byte[] part : parts) {
            length += part.length;
        }
        json = Arrays.copyOf(parts[0], length);
        for (int i = 1, at = parts[0].length; i < parts.length; at += line.length + parts[i++].length) {
            System.arraycopy(line, 0, json, at, line.length);
            System.arraycopy(parts[i], 0, json, at + line.length, parts[i].length);
        }
    }

    /** It covers the text of its line. */
    static EncodedLens of(Lens lens, String lineText, String quotedUri) {
        int start = lineText.length() - lineText.stripLeading().length();
        int end = lineText.length();
        String command =
                "{\"title\":" + new JsonPrimitive(lens.title()) + ",\"command\":\"" + Commands.SHOW_DETAILS + "\"";
        return new EncodedLens(lens, start, end, new byte[][] {
            "{\"range\":{\"start\":{\"line\":".getBytes(UTF_8),
            (",\"character\":" + start + "},\"end\":{\"line\":").getBytes(UTF_8),
            (",\"character\":" + end + "}},\"command\":" + command + ",\"arguments\":[" + quotedUri + ",")
                    .getBytes(UTF_8),
            "]}}".getBytes(UTF_8)
        });
    }

    EncodedLens movedTo(int line) {
        return line == lens.line()
                ? this
                : new EncodedLens(new Lens(line, lens.title(), lens.ofProbe()), start, end, parts);
    }

    CodeLens toCodeLens(String uri) {
        return new CodeLens(
                new Range(new Position(lens.line(), start), new Position(lens.line(), end)),
                new Command(lens.title(), Commands.SHOW_DETAILS, List.of(uri, lens.line())),
                null);
    }
}
