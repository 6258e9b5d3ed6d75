package dev.sledlens.source;

import dev.sledlens.testing.TestData;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A source of testdata/source, with the functions that its compiler found in it. */
record Shapes(SourceText text, Language language, List<Function> functions) {
    /** @param hoverOn what the comment on its line gives in place of the name */
    record Function(int line, String name, String symbol, @Nullable String hoverOn) {}

    static Shapes read(String file, String lineEnd) {
        List<String> lines = TestData.lines("source/" + file);
        List<Function> functions = new ArrayList<>();
        for (String row : TestData.lines("source/" + file + ".tsv")) {
            String[] fields = row.split("\t", -1);
            int line = Integer.parseInt(fields[0]) - 1;
            String[] comment = lines.get(line).split("// on: ", -1);
            functions.add(new Function(line, fields[1], fields[2], comment.length > 1 ? comment[1] : null));
        }
        return new Shapes(SourceText.of(String.join(lineEnd, lines) + lineEnd), Language.of(file), functions);
    }

    SourceOutline outline() {
        return SourceOutline.of(text, language);
    }

    static SourceText apply(SourceText text, List<Attributes.Edit> edits) {
        SourceText edited = text;
        for (int i = edits.size() - 1; i >= 0; i--) {
            Attributes.Edit edit = edits.get(i);
            edited = edited.edit(edit.line(), edit.column(), edit.endLine(), edit.endColumn(), edit.text());
        }
        return edited;
    }
}
