package dev.sledlens.workspace;

import static dev.sledlens.workspace.Ledger.title;
import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.eclipse.lsp4j.CodeLens;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Random incremental edits, saves and reopenings of a file whose functions look alike. The test keeps its own model of
 * which function each line is, so it does not depend on how the server parses the text.
 */
class RandomTypingTest {
    private static final List<String> SCOPES = List.of("", "struct Debit {", "struct Credit {", "namespace audit {");
    private static final List<String> POST = List.of("  sink = amount;", "  return sink;", "}");
    private static final List<String> TOTAL = List.of("    return sink;", "  }");

    /** Equal values are the same function to a compiler. */
    private record Function(String scope, String head, List<String> body, boolean commentedOut) {}

    private static final Map<String, Function> COMPILED = Map.of(
            title(1), new Function(SCOPES.get(0), "int post(int amount) {", POST, false),
            title(2), new Function(SCOPES.get(0), "int post(long amount) {", POST, false),
            title(5), new Function(SCOPES.get(1), "  int total() {", TOTAL, false),
            title(6), new Function(SCOPES.get(2), "  int total() {", TOTAL, false),
            title(3), new Function(SCOPES.get(3), "int post(int amount) {", POST, false));
    private static final List<Function> ORIGINAL =
            List.of(1, 2, 5, 6, 3).stream().map(id -> COMPILED.get(title(id))).toList();

    private final List<Function> functionOfLine = new ArrayList<>();
    private Random random;

    @ParameterizedTest
    @CsvSource({"first, 1", "first-dwarf4, 2"})
    void anUnmarkedLensIsAlwaysOnItsOwnUnchangedFunction(String build, int seed, @TempDir Path folder)
            throws IOException {
        random = new Random(seed);
        Ledger ledger = new Ledger(folder, build);
        try (TestClient client = TestClient.start(folder)) {
            Tab tab = client.open(ledger.source);
            assertThat(tab.lenses()).hasSize(7);
            Deque<List<Function>> undo = new ArrayDeque<>(List.of(ORIGINAL));
            int unmarked = 0;
            for (int step = 0; step < 1000; step++) {
                if (random.nextInt(8) < undo.size() - 1) {
                    undo.pop();
                } else {
                    undo.push(edited(undo.peek()));
                }
                typeDifference(tab, render(undo.peek()));
                if (step % 20 == 0) {
                    ledger.write(tab.text());
                    tab.close();
                    tab = client.open(ledger.source);
                }
                unmarked += check(tab);
                if (step % 10 == 0) {
                    undo = new ArrayDeque<>(List.of(ORIGINAL));
                }
            }
            assertThat(unmarked).isGreaterThan(2500);
        }
    }

    private int check(Tab tab) {
        int unmarked = 0;
        for (CodeLens lens : tab.codeLenses()) {
            String title = lens.getCommand().getTitle();
            if (!title.endsWith("stale")) {
                assertThat(functionOfLine.get(lens.getRange().getStart().getLine()))
                        .as("%s in%n%s", title, tab.text())
                        .isNotNull()
                        .isEqualTo(COMPILED.get(title));
                unmarked++;
            }
        }
        return unmarked;
    }

    private List<Function> edited(List<Function> before) {
        List<Function> functions = new ArrayList<>(before.isEmpty() ? ORIGINAL : before);
        int index = random.nextInt(functions.size());
        Function old = functions.remove(index);
        List<String> longer = new ArrayList<>(old.body());
        longer.add(0, pick(List.of("  sink++;", "  while (sink) {", "  post(1);")));
        List<Function> replacement =
                switch (random.nextInt(8)) {
                    case 0 -> List.of();
                    case 1 -> List.of(old);
                    case 2 -> List.of(old, pick(ORIGINAL));
                    case 3 -> List.of(new Function(pick(SCOPES), old.head(), old.body(), false));
                    case 4 -> List.of(new Function(old.scope(), pick(ORIGINAL).head(), old.body(), false));
                    case 5 -> List.of(new Function(old.scope(), old.head().replace("(", "s("), old.body(), false));
                    case 6 -> List.of(new Function(old.scope(), old.head(), longer, false));
                    default -> List.of(new Function(old.scope(), old.head(), old.body(), !old.commentedOut()));
                };
        functions.addAll(random.nextBoolean() ? index : random.nextInt(functions.size() + 1), replacement);
        return functions;
    }

    private List<String> render(List<Function> functions) {
        List<String> lines = new ArrayList<>(List.of("volatile int sink;"));
        functionOfLine.clear();
        for (String scope : SCOPES) {
            lines.add(scope);
            for (Function function : functions) {
                if (function.scope().equals(scope)) {
                    lines.add(function.commentedOut() ? "/*" : "");
                    padModel(lines);
                    functionOfLine.add(function);
                    lines.add(function.head());
                    lines.addAll(function.body());
                    lines.add(function.commentedOut() ? "*/" : "");
                }
            }
            lines.add(scope.isEmpty() ? "" : "};");
        }
        padModel(lines);
        return lines;
    }

    private void padModel(List<String> lines) {
        while (functionOfLine.size() < lines.size()) {
            functionOfLine.add(null);
        }
    }

    /** Replaces only the lines between the common start and the common end, as an editor's change does. */
    private static void typeDifference(Tab tab, List<String> wanted) {
        List<String> now = tab.text().lines().toList();
        int shorter = Math.min(now.size(), wanted.size());
        int start = 0;
        while (start < shorter && now.get(start).equals(wanted.get(start))) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && now.get(now.size() - 1 - end).equals(wanted.get(wanted.size() - 1 - end))) {
            end++;
        }
        StringBuilder typed = new StringBuilder();
        wanted.subList(start, wanted.size() - end)
                .forEach(line -> typed.append(line).append('\n'));
        tab.apply(new TextEdit(new Range(new Position(start, 0), new Position(now.size() - end, 0)), typed.toString()));
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
