package dev.sledlens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What a day's work does to one server's memory and descriptors, and what it costs when idle. */
final class Endurance {
    private static final int RELOADS = 50;
    private static final int FILES_PER_RELOAD = 4;
    private static final int IDLE_SECONDS = 30;

    private Endurance() {}

    static void run(Corpus corpus, String program) throws IOException, InterruptedException {
        List<Path> files = sources(corpus);
        System.out.println("| Reloads | Files opened | Resident | Descriptors |\n|---|---|---|---|");
        try (Editor editor = new Editor(corpus, program)) {
            for (int reload = 1; reload <= RELOADS; reload++) {
                for (Path file : files.subList((reload - 1) * FILES_PER_RELOAD, reload * FILES_PER_RELOAD)) {
                    editor.open(file);
                    Editor.secondsTo(editor.lenses(file), editor.launched);
                    editor.close(file);
                }
                editor.reextract();
                if (reload % 10 == 0) {
                    System.out.printf(
                            "| %d | %d | %.0f MB | %d |%n",
                            reload, reload * FILES_PER_RELOAD, editor.megabytes(), editor.descriptors());
                }
            }
            // The server reads the names of a new build soon after it loads it.
            Thread.sleep(10_000);
            double before = editor.cpuSeconds();
            Thread.sleep(IDLE_SECONDS * 1000L);
            System.out.printf(
                    "%nIdle for %d s, it used %.2f%% of a core.%n",
                    IDLE_SECONDS, 100 * (editor.cpuSeconds() - before) / IDLE_SECONDS);
        }
    }

    private static List<Path> sources(Corpus corpus) throws IOException {
        try (Stream<Path> all = Files.walk(corpus.folder().resolve("src"))) {
            return all.filter(file ->
                            file.toString().matches(".*/src/gtest(-port|-filepath|-printers|-death-test)?\\.cc"))
                    .sorted()
                    .toList();
        }
    }
}
