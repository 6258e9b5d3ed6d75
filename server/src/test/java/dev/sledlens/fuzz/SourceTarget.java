package dev.sledlens.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.source.Attributes;
import dev.sledlens.source.FunctionTracker;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** Asks every question about every line of a text, and of the same text with its middle cut out. */
final class SourceTarget implements FuzzTarget {
    @Override
    public List<byte[]> seeds() throws IOException {
        return FuzzTarget.read(Stream.of("cpp", "c", "m", "rs")
                .map(extension -> TestData.path("source/shapes." + extension))
                .toList());
    }

    @Override
    public void parse(byte[] input) {
        String all = new String(input, UTF_8);
        Language language = all.contains("fn ") ? Language.RUST : Language.CPP;
        SourceText text = SourceText.of(all);
        SourceText edited = SourceText.of(all.substring(0, all.length() / 2) + all.substring(all.length() * 3 / 5));
        SourceOutline outline = SourceOutline.of(text, language);
        FunctionTracker tracker = new FunctionTracker(text, edited, language);
        for (int line = -1; line <= text.lineCount(); line++) {
            for (String name : List.of("operator()", "~Shelf", wordBeforeParenthesis(text.line(line)))) {
                outline.name(line, name);
                outline.extent(line, name);
                outline.definitions(name);
                tracker.track(line, name);
                tracker.currentLine(line + 1, line, name);
                Attributes.instrument(text, language, line, name, Attributes.Mode.ALWAYS, true);
            }
            tracker.currentLine(line);
        }
    }

    private static String wordBeforeParenthesis(String line) {
        int end = Math.max(line.indexOf('('), 0);
        int start = end;
        while (start > 0 && Character.isJavaIdentifierPart(line.charAt(start - 1))) {
            start--;
        }
        return line.substring(start, end);
    }
}
