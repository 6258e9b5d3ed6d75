package dev.sledlens.bench;

import dev.sledlens.bench.Connection.Answer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** What keystrokes cost in the middle of a C file of 10,000 and of 100,000 lines, with a function every 20 lines. */
final class Typing {
    private static final int KEYS = 30;
    private static final int MILLIS_BETWEEN_KEYS = 120;
    private static final int FUNCTION_LINES = 20;
    private static final int SMALL = 10_000;
    private static final int LARGE = 100_000;

    private final Corpus corpus;
    private final Table table = new Table();

    private Typing(Corpus corpus) {
        this.corpus = corpus;
    }

    static void run(Corpus corpus, int runs) throws IOException, InterruptedException {
        Typing typing = new Typing(corpus);
        typing.build(SMALL);
        typing.build(LARGE);
        for (int run = 0; run < runs; run++) {
            typing.singleKeys(SMALL);
            typing.singleKeys(LARGE);
        }
        typing.table.print();
        System.out.println(
                "\n| 30 keys in 100,000 lines, in 256 MB | CPU | Requests dropped | Peak memory |\n|---|---|---|---|");
        typing.burst("Letters", "x");
        typing.burst("Line ends, which move half of the lenses", "\n");
    }

    private void build(int lines) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int function = 0; function < lines / FUNCTION_LINES; function++) {
            text.append("int step_").append(function).append("(int a) {\n");
            text.append("  if (a > 0) {\n    a -= 3;\n  }\n".repeat(5)).append("\n  return a;\n}\n\n");
        }
        Files.createDirectories(source(lines).getParent());
        Files.writeString(source(lines), text + "int main(void) { return 0; }\n");
        corpus.run("clang -g -fxray-instrument -fxray-instruction-threshold=1 %s.c -o %<s".formatted(program(lines)));
    }

    private void singleKeys(int lines) throws IOException {
        Path file = source(lines);
        int middle = lines / 2;
        try (Editor editor = opened(lines)) {
            Runnable key = () -> editor.type(file, middle + 2, "x");
            Supplier<CompletableFuture<Answer>> hover = () -> editor.hover(file, Editor.position(middle, 6));
            add("A key, to the hover", lines, key, hover);
            add("A key, to a screen of hints", lines, key, () -> editor.hints(file, middle));
            add("A key, to all lenses", lines, key, () -> editor.lenses(file));
            add("No key, to all lenses", lines, () -> {}, () -> editor.lenses(file));
            add(
                    "A line end, to all lenses",
                    lines,
                    () -> editor.type(file, middle + 2, "\n"),
                    () -> editor.lenses(file));
            editor.type(file, middle + 1, "  if (a) {\n");
            add("A key in a block that is not closed yet, to the hover", lines, key, hover);
            editor.type(file, middle - 1, "void unfinished() {");
            add("A key below a function that is not closed yet, to the hover", lines, key, hover);
            add("A key below a function that is not closed yet, to all lenses", lines, key, () -> editor.lenses(file));
        }
    }

    private void add(String work, int lines, Runnable key, Supplier<CompletableFuture<Answer>> request) {
        List<Double> times = new ArrayList<>();
        for (int i = 0; i < KEYS; i++) {
            long start = System.nanoTime();
            key.run();
            times.add(Editor.secondsTo(request.get(), start));
        }
        Cost median = new Cost(Cost.quantile(times, 0.5), 0);
        String inSmallFile = work + ", in 10,000 lines";
        if (lines == SMALL) {
            table.add(inSmallFile, median);
        } else {
            table.add(work + ", in 100,000 lines", median, inSmallFile);
        }
    }

    /** Each key is followed by a request for hints and one for lenses, and none is cancelled. */
    private void burst(String keys, String key) throws IOException, InterruptedException {
        Path file = source(LARGE);
        try (Editor editor = opened(LARGE)) {
            double before = editor.cpuSeconds();
            List<CompletableFuture<Answer>> requests = new ArrayList<>();
            for (int i = 0; i < KEYS; i++) {
                editor.type(file, LARGE / 2 + 2, key);
                requests.add(editor.hints(file, LARGE / 2));
                requests.add(editor.lenses(file));
                Thread.sleep(MILLIS_BETWEEN_KEYS);
            }
            Editor.secondsTo(requests.get(requests.size() - 1), editor.launched);
            System.out.printf(
                    "| %s | %.1f s | %d of %d | %.0f MB |%n",
                    keys,
                    editor.cpuSeconds() - before,
                    requests.stream()
                            .filter(CompletableFuture::isCompletedExceptionally)
                            .count(),
                    requests.size(),
                    editor.peakMegabytes());
        }
    }

    private Editor opened(int lines) throws IOException {
        Editor editor = new Editor(corpus, program(lines), Map.of(), "-Xmx256m");
        editor.open(source(lines));
        Editor.secondsTo(editor.lenses(source(lines)), editor.launched);
        return editor;
    }

    private static String program(int lines) {
        return "typing/lines-" + lines;
    }

    private Path source(int lines) {
        return corpus.folder().resolve(program(lines) + ".c");
    }
}
