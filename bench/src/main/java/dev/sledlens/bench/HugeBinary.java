package dev.sledlens.bench;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Checks the lenses of the last unit of a binary whose offsets do not fit in 32 bits. */
final class HugeBinary {
    private static final String LAST_UNIT = "googletest/src/gtest.cc";

    private HugeBinary() {}

    static void run(Corpus corpus, String program, int copies) throws IOException {
        long debugInfo = Long.parseLong(corpus.run("llvm-size -A " + program + " | awk '/^.debug_info/ {print $2}'"));
        System.out.printf("Its .debug_info has %,d bytes.%n", debugInfo);
        List<JsonElement> expected;
        try (Editor editor = new Editor(corpus, "real")) {
            expected = lenses(editor, corpus.source(1, LAST_UNIT));
        }
        try (Editor editor = new Editor(corpus, program)) {
            Path source = corpus.source(copies, LAST_UNIT);
            List<JsonElement> lenses = lenses(editor, source);
            Cost cost = new Cost(Cost.secondsSince(editor.launched), editor.peakMegabytes());
            if (lenses.isEmpty() || !withoutIds(lenses).equals(withoutIds(expected))) {
                throw new IllegalStateException("the lenses of the last copy differ from those of real");
            }
            System.out.printf(
                    "Launch to lenses in its last unit: %s. All %d equal those of real but for their IDs.%n",
                    cost, lenses.size());
            checkLastId(corpus, program, source, lenses);
        }
    }

    private static List<JsonElement> lenses(Editor editor, Path source) throws IOException {
        editor.open(source);
        return editor.lenses(source).join().result().getAsJsonArray().asList();
    }

    private static List<String> withoutIds(List<JsonElement> lenses) {
        return lenses.stream()
                .map(lens -> Editor.line(lens) + Editor.title(lens).replaceFirst("#\\d+", ""))
                .toList();
    }

    private static void checkLastId(Corpus corpus, String program, Path source, List<JsonElement> lenses)
            throws IOException {
        JsonElement last = lenses.stream()
                .filter(lens -> Editor.title(lens).startsWith("XRay #"))
                .reduce((earlier, later) -> later)
                .orElseThrow();
        String id = Editor.title(last).replaceFirst("XRay #(\\d+).*", "$1");
        // The last frame is the function itself, and those before it were inlined.
        String place = corpus.run(("llvm-xray extract %1$s | awk '$4 == \"%2$s,\" && !seen++ {print $8}' | tr -d , |"
                        + " llvm-symbolizer --verbose --obj=%1$s | awk '/start (filename|line)/ {print $4}' | tail -n 2")
                .formatted(program, id));
        if (!place.equals(source + "\n" + Editor.line(last))) {
            throw new IllegalStateException("LLVM places #" + id + " at " + place);
        }
        System.out.printf("LLVM's tools place the last one's ID, #%s, on the same line.%n", id);
    }
}
