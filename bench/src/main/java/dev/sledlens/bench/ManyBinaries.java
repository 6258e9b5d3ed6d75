package dev.sledlens.bench;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The first lens in a workspace of 1,000 binaries, which the server has to find, against that in a workspace of one. */
final class ManyBinaries {
    private static final String ONE = "one binary";
    private static final String SETTLED = "in 300 binaries";
    private static final double PATIENCE_SECONDS = 60;

    private ManyBinaries() {}

    static void run(Corpus corpus, int runs) throws IOException, InterruptedException {
        Corpus one = new Corpus(corpus.launcher(), corpus.folder().resolve("workspaces/one"));
        Corpus many = new Corpus(corpus.launcher(), corpus.folder().resolve("workspaces/many"));
        Table table = new Table();
        List<String> shared = List.of();
        for (int run = 0; run < runs; run++) {
            table.add(ONE, firstLens(one, "main.c"));
            table.add("Launch to lenses in the program, of 1,000 binaries", firstLens(many, "main.c"), ONE);
            table.add("The same in the last of 699 libraries", firstLens(many, "module999.c"), ONE);
            table.add("The same in a static library of 300 tests", firstLens(many, "core.c"), ONE);
            shared = allTests(many, table);
        }
        table.print();
        System.out.printf("%nThe lenses on the line that 300 tests share: `%s`%n", String.join("`, `", shared));
    }

    private static Cost firstLens(Corpus workspace, String name) throws IOException {
        Path source = workspace.folder().resolve("src").resolve(name);
        try (Editor editor = new Editor(workspace, "")) {
            editor.open(source);
            return new Cost(Editor.secondsTo(editor.lenses(source), editor.launched), editor.peakMegabytes());
        }
    }

    private static List<String> allTests(Corpus many, Table table) throws IOException, InterruptedException {
        Path source = many.folder().resolve("src/core.c");
        try (Editor editor = new Editor(many, "")) {
            editor.open(source);
            while (Cost.secondsSince(editor.launched) < PATIENCE_SECONDS) {
                List<JsonElement> lenses =
                        editor.lenses(source).join().result().getAsJsonArray().asList();
                List<String> titles = lenses.stream().map(Editor::title).toList();
                if (titles.stream().anyMatch(title -> title.endsWith(SETTLED))) {
                    table.add(
                            "Until that lens covers all 300",
                            new Cost(Cost.secondsSince(editor.launched), editor.peakMegabytes()),
                            ONE);
                    return titles;
                }
                Thread.sleep(100);
            }
            throw new IllegalStateException("no lens came to cover all tests");
        }
    }
}
