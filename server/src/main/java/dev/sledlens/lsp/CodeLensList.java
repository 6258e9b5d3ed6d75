package dev.sledlens.lsp;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.overlay.Lens;
import dev.sledlens.source.SourceText;
import java.io.IOException;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;

/**
 * The answer to a request for lenses, which keeps its JSON. An editor asks for all lenses after every key, and in a
 * large file writing them costs more than placing them. Most keys move no lens, so the last answer is sent again.
 */
final class CodeLensList extends AbstractList<CodeLens> {
    private record Row(int line, int start, int end, String title) {
        /** A record's own equals is several times as slow without the optimizing compiler. */
        boolean isSameAs(Row other) {
            return line == other.line && start == other.start && end == other.end && title.equals(other.title);
        }
    }

    private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private final String uri;
    private final List<Row> rows = new ArrayList<>();
    private final Lazy<String> json = new Lazy<>();

    CodeLensList(String uri, List<Lens> lenses, SourceText text) {
        this.uri = uri;
        for (Lens lens : lenses) {
            String line = text.line(lens.line());
            rows.add(new Row(lens.line(), line.length() - line.stripLeading().length(), line.length(), lens.title()));
        }
    }

    static void register(GsonBuilder gson) {
        gson.registerTypeAdapter(CodeLensList.class, new TypeAdapter<CodeLensList>() {
            @Override
            public void write(JsonWriter out, CodeLensList list) throws IOException {
                out.jsonValue(list.json.get(() -> GSON.toJson(list, List.class)));
            }

            @Override
            public CodeLensList read(JsonReader in) {
                throw new UnsupportedOperationException("lenses are only sent");
            }
        });
    }

    boolean isSameAs(CodeLensList other) {
        boolean same = uri.equals(other.uri) && size() == other.size();
        for (int i = 0; same && i < size(); i++) {
            same = rows.get(i).isSameAs(other.rows.get(i));
        }
        return same;
    }

    String uri() {
        return uri;
    }

    @Override
    public CodeLens get(int index) {
        Row row = rows.get(index);
        return new CodeLens(
                new Range(new Position(row.line(), row.start()), new Position(row.line(), row.end())),
                new Command(row.title(), Commands.SHOW_DETAILS, List.of(uri, row.line())),
                null);
    }

    @Override
    public int size() {
        return rows.size();
    }
}
