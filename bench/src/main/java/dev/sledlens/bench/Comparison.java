package dev.sledlens.bench;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.sledlens.bench.Connection.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntFunction;

/** Sledlens against LLVM's tools on one program. Each run starts new processes. */
final class Comparison {
    static final String SOURCE = "googletest/src/gtest.cc";

    private static final String EXTRACT = "`llvm-xray extract`";
    private static final String SYMBOLIZE = "`llvm-xray extract -s`";
    private static final String LINES = "`llvm-xray extract` and llvm-symbolizer";
    private static final String EMPTY = "an empty request";
    private static final int REQUESTS = 500;
    private static final List<String> QUERIES =
            List.of("TestSuite::Run", "matchandexplain", "FilePath", "no_such_name");

    private final Corpus corpus;
    private final String program;
    private final Path source;
    private final Path header;
    private final Table table = new Table();
    private final List<Double> waits = new ArrayList<>();
    private int progressReports;

    Comparison(Corpus corpus, String program, int copies) throws IOException {
        this.corpus = corpus;
        this.program = program;
        source = corpus.source(copies, SOURCE);
        header = Path.of(corpus.run(
                        "echo '#include <functional>' | clang++ -M -xc++ - | grep -o '[^ ]*/std_function.h'"))
                .toRealPath();
    }

    void run(int runs) throws IOException {
        // This also brings the binary into the page cache for both sides.
        corpus.run("cmp <(llvm-xray extract -s %1$s) <(\"$SLEDLENS\" extract -s %1$s)".formatted(program));
        corpus.run("llvm-xray extract " + program + " | grep -o ' address: 0x[0-9A-F]*' | cut -d' ' -f3 >addresses");
        for (int run = 0; run < runs; run++) {
            sourceFile();
            sharedHeader();
            searches();
            commands();
        }
        table.print();
        System.out.printf(
                "%nWhile the header loaded, the server sent %d progress reports, and another request waited at most %s.%n",
                progressReports / runs, new Cost(waits.stream().reduce(0.0, Math::max), 0));
    }

    private void commands() throws IOException {
        Cost extract = corpus.measure("llvm-xray extract " + program);
        table.add(EXTRACT, extract);
        table.add(SYMBOLIZE, corpus.measure("llvm-xray extract -s " + program));
        table.add("`extract -s`", corpus.measure("\"$SLEDLENS\" extract -s " + program), SYMBOLIZE);
        table.add(LINES, extract.then(corpus.measure("llvm-symbolizer --obj=" + program + " <addresses")));
        table.add("`list --json`", corpus.measure("\"$SLEDLENS\" list --json " + program), LINES);
    }

    private void sourceFile() throws IOException {
        try (Editor editor = new Editor(corpus, program)) {
            editor.open(source);
            CompletableFuture<Answer> lenses = editor.lenses(source);
            double first = Editor.secondsTo(lenses, editor.launched);
            table.add("Launch to lenses in gtest.cc", new Cost(first, editor.peakMegabytes()), SYMBOLIZE);
            repeatedRequests(editor, lenses.join().result().getAsJsonArray().asList());
            long start = System.nanoTime();
            editor.reextract();
            table.add("Re-extract to lenses", new Cost(Editor.secondsTo(editor.lenses(source), start), 0), EXTRACT);
        }
    }

    private void repeatedRequests(Editor editor, List<JsonElement> lenses) {
        List<JsonObject> names = lenses.stream().map(Editor::start).toList();
        List<String> ids = lenses.stream()
                .map(Editor::title)
                .filter(title -> title.startsWith("XRay #"))
                .map(title -> title.substring("XRay ".length(), title.indexOf(" ·")))
                .toList();
        table.add("Lenses again, p99", p99(i -> editor.lenses(source)), EMPTY);
        table.add("Hover, p99", p99(i -> editor.hover(source, names.get(i % names.size()))), EMPTY);
        table.add("Hints, p99", p99(i -> editor.hints(source, 10 * i)), EMPTY);
        table.add("Lookup by ID, p99", p99(i -> editor.symbols(ids.get(i % ids.size()))), EMPTY);
        table.add(EMPTY, p99(i -> emptyRequest(editor)));
    }

    private static Cost p99(IntFunction<CompletableFuture<Answer>> request) {
        List<Double> times = new ArrayList<>();
        for (int i = 0; i < REQUESTS; i++) {
            long start = System.nanoTime();
            times.add((request.apply(i).join().arrived() - start) / 1e9);
        }
        return new Cost(Cost.quantile(times, 0.99), 0);
    }

    private static CompletableFuture<Answer> emptyRequest(Editor editor) {
        return editor.connection.request("textDocument/codeLens", Map.of("textDocument", Map.of("uri", "untitled:1")));
    }

    private void sharedHeader() throws IOException {
        try (Editor editor = new Editor(corpus, program)) {
            editor.open(header);
            CompletableFuture<Answer> lenses = editor.lenses(header);
            double first = Editor.secondsTo(lenses, editor.launched);
            table.add("Launch to lenses in std_function.h", new Cost(first, editor.peakMegabytes()), SYMBOLIZE);
            progressReports += editor.connection.progressReports.get();
        }
        try (Editor editor = new Editor(corpus, program)) {
            editor.open(source);
            Editor.secondsTo(editor.lenses(source), editor.launched);
            editor.open(header);
            for (CompletableFuture<Answer> slow = editor.lenses(header); !slow.isDone(); ) {
                long start = System.nanoTime();
                waits.add(Editor.secondsTo(editor.lenses(source), start));
            }
        }
    }

    private void searches() throws IOException {
        try (Editor editor = new Editor(corpus, program)) {
            double first = Editor.secondsTo(editor.symbols("UnitTestImpl"), editor.launched);
            table.add("Launch to a search by name", new Cost(first, editor.peakMegabytes()), SYMBOLIZE);
            double slowest = 0;
            for (String query : QUERIES) {
                long start = System.nanoTime();
                slowest = Math.max(slowest, (editor.symbols(query).join().arrived() - start) / 1e9);
            }
            table.add("Slowest of four more searches", new Cost(slowest, 0), SYMBOLIZE);
        }
    }
}
