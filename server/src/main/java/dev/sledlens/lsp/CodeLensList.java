package dev.sledlens.lsp;

import com.google.gson.JsonPrimitive;
import dev.sledlens.overlay.Lens;
import dev.sledlens.overlay.Lenses;
import dev.sledlens.source.SourceText;
import dev.sledlens.view.FileView;
import dev.sledlens.view.ViewChange;
import java.io.IOException;
import java.io.OutputStream;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.CodeLens;

/**
 * The answer to a request for lenses. An editor asks for all of them after every key, so each lens keeps its JSON, and
 * the next answer is made of this one and the few lenses that the key changed.
 */
final class CodeLensList extends AbstractList<CodeLens> {
    private final String uri;
    private final String quotedUri;
    private final List<EncodedLens> rows = new ArrayList<>();

    private CodeLensList(String uri) {
        this.uri = uri;
        quotedUri = new JsonPrimitive(uri).toString();
    }

    static CodeLensList of(String uri, FileView view) {
        CodeLensList list = new CodeLensList(uri);
        for (Lens lens : Lenses.of(view)) {
            list.add(lens, view.text());
        }
        return list;
    }

    CodeLensList after(ViewChange change) {
        CodeLensList list = new CodeLensList(uri);
        for (EncodedLens row : rows) {
            int line = row.lens.ofProbe() ? -1 : change.follow(row.lens.line());
            if (line >= 0) {
                list.rows.add(row.movedTo(line));
            }
        }
        for (Lens lens : Lenses.of(change.view())) {
            if (lens.ofProbe() || change.hasChanged(lens.line())) {
                list.add(lens, change.view().text());
            }
        }
        list.rows.sort((first, second) -> first.lens.line() - second.lens.line());
        return list;
    }

    String uri() {
        return uri;
    }

    /** The number of bytes that {@link #writeJson} writes. */
    long jsonLength() {
        int commas = Math.max(rows.size() - 1, 0);
        long length = (long) "[]".length() + commas;
        for (EncodedLens row : rows) {
            length += row.json.length;
        }
        return length;
    }

    void writeJson(OutputStream out) throws IOException {
        out.write('[');
        for (int i = 0; i < rows.size(); i++) {
            if (i > 0) {
                out.write(',');
            }
            out.write(rows.get(i).json);
        }
        out.write(']');
    }

    @Override
    public CodeLens get(int index) {
        return rows.get(index).toCodeLens(uri);
    }

    @Override
    public int size() {
        return rows.size();
    }

    private void add(Lens lens, SourceText text) {
        rows.add(EncodedLens.of(lens, text.line(lens.line()), quotedUri));
    }
}
