package dev.sledlens.bench;

import com.google.gson.JsonElement;
import dev.sledlens.bench.Connection.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** The latency of requests between a re-extract's answer and its message, while the server compares the two builds. */
final class WhileComparing {
    private static final int MILLIS_BETWEEN_REQUESTS = 5;
    /** The server reads the names of a new build soon after it loads it. */
    private static final int MILLIS_TO_READ_NAMES = 5000;

    private WhileComparing() {}

    static void run(Corpus corpus, String program, Path source, int runs) throws IOException, InterruptedException {
        List<Double> times = new ArrayList<>();
        List<Double> comparisons = new ArrayList<>();
        try (Editor editor = new Editor(corpus, program)) {
            editor.open(source);
            List<JsonElement> lenses =
                    editor.lenses(source).join().result().getAsJsonArray().asList();
            for (int run = 0; run < runs; run++) {
                Thread.sleep(MILLIS_TO_READ_NAMES);
                int messages = editor.connection.messages.get();
                editor.reextract();
                long start = System.nanoTime();
                // The first of each kind reads the new build, which the rows on re-extracting cover.
                for (int i = 0; i < 3; i++) {
                    request(editor, source, lenses, i).join();
                }
                for (int i = 0; editor.connection.messages.get() == messages; i++) {
                    long sent = System.nanoTime();
                    times.add((request(editor, source, lenses, i).join().arrived() - sent) / 1e9);
                    Thread.sleep(MILLIS_BETWEEN_REQUESTS);
                }
                comparisons.add(Cost.secondsSince(start));
            }
        }
        System.out.printf(
                "Comparing took %s. Of %d requests meanwhile the median took %s, and p99 was %s.%n",
                new Cost(Cost.quantile(comparisons, 0.5), 0),
                times.size(),
                new Cost(Cost.quantile(times, 0.5), 0),
                new Cost(Cost.quantile(times, 0.99), 0));
    }

    private static CompletableFuture<Answer> request(Editor editor, Path source, List<JsonElement> lenses, int i) {
        return switch (i % 3) {
            case 0 -> editor.lenses(source);
            case 1 -> editor.hover(source, Editor.start(lenses.get(i % lenses.size())));
            default -> editor.hints(source, 10 * i % 5000);
        };
    }
}
