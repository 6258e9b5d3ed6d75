package dev.sledlens.bench;

import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * How many lenses survive edits that the server never saw. A copy of each file gets comment lines at random places, so
 * the right line of each lens is known.
 */
final class UnseenEdits {
    private static final int LINES_PER_EDIT = 50;
    private static final List<String> FILES = List.of(
            "googlemock/include/gmock/gmock-actions.h",
            "googlemock/include/gmock/gmock-matchers.h",
            "googlemock/include/gmock/gmock-spec-builders.h",
            "googlemock/test/gmock-actions_test.cc",
            "googletest/include/gtest/gtest-matchers.h",
            "googletest/include/gtest/gtest-printers.h",
            "googletest/include/gtest/internal/gtest-internal.h",
            "googletest/src/gtest.cc");

    private UnseenEdits() {}

    static void run(Corpus corpus) throws IOException {
        Path compiled = corpus.source(1, "").toRealPath();
        Path edited = corpus.folder().resolve("unseen");
        Map<String, Object> moved = Map.of("sourceMap", Map.of(compiled.toString(), edited.toString()));
        System.out.println("| Edited unseen | Lines with a lens | Lost | Misplaced |\n|---|---|---|---|");
        try (Editor before = new Editor(corpus, "real");
                Editor after = new Editor(corpus, "real", moved, "")) {
            for (String file : FILES) {
                int[] newLines = writeEdited(compiled.resolve(file), edited.resolve(file));
                Map<Integer, String> expected = new HashMap<>();
                titles(before, compiled.resolve(file)).forEach((line, title) -> expected.put(newLines[line], title));
                Map<Integer, String> found = titles(after, edited.resolve(file));
                long right = found.entrySet().stream()
                        .filter(lens -> lens.getValue().equals(expected.get(lens.getKey()) + " · stale"))
                        .count();
                System.out.printf(
                        "| %s | %d | %.1f%% | %d |%n",
                        edited.resolve(file).getFileName(),
                        expected.size(),
                        100.0 * (expected.size() - right) / expected.size(),
                        found.size() - right);
            }
        }
    }

    /** Returns the new number of each old line. */
    private static int[] writeEdited(Path original, Path copy) throws IOException {
        Random random = new Random(1);
        List<String> old = Files.readAllLines(original);
        List<String> lines = new ArrayList<>();
        int[] newLines = new int[old.size()];
        for (int line = 0; line < old.size(); line++) {
            if (line == 0
                    || (random.nextInt(LINES_PER_EDIT) == 0
                            && !old.get(line - 1).endsWith("\\"))) {
                lines.addAll(Collections.nCopies(1 + random.nextInt(5), "// A new line."));
            }
            newLines[line] = lines.size();
            lines.add(old.get(line));
        }
        Files.createDirectories(copy.getParent());
        Files.write(copy, lines);
        return newLines;
    }

    private static Map<Integer, String> titles(Editor editor, Path file) throws IOException {
        editor.open(file);
        Map<Integer, String> titles = new HashMap<>();
        for (JsonElement lens : editor.lenses(file).join().result().getAsJsonArray()) {
            titles.put(Editor.start(lens).get("line").getAsInt(), Editor.title(lens));
        }
        return titles;
    }
}
