package dev.sledlens.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.source.FunctionTracker.Tracked;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Edits a model of a file whose functions are as alike as can be, so that the truth is known without parsing. */
class RandomEditsTest {
    private static final List<String> SCOPES = List.of("", "struct A", "struct B", "namespace n");
    private static final List<String> NAMES = List.of("f", "g", "h");
    private static final List<String> PARAMETERS = List.of("", "int a", "long a");
    private static final List<String> BODIES =
            List.of("  return 0;", "  if (a) {\n    g();\n  }", "  log(\"}\");\n  return 0;");
    private static final List<String> WRAPPERS = List.of("/*\n%s\n*/", "#if 0\n%s\n#endif");

    /** Equal values are the same function to a compiler. */
    private record Function(String scope, String name, String parameters, String body, String wrapper) {
        String text() {
            return wrapper.replace("%s", "int " + name + "(" + parameters + ") {\n" + body + "\n}");
        }

        boolean collidesWith(Function other) {
            return scope.equals(other.scope) && name.equals(other.name) && parameters.equals(other.parameters);
        }
    }

    private record Rendered(SourceText text, Map<Integer, Function> byLine) {}

    private final Random random = new Random(7);

    @Test
    void anUnmarkedLensIsOnItsOwnUnchangedFunction() {
        int unmarked = 0;
        for (int round = 0; round < 3000; round++) {
            List<Function> functions = new ArrayList<>();
            while (functions.size() < 10) {
                Function function = anyFunction();
                if (functions.stream().noneMatch(function::collidesWith)) {
                    functions.add(function);
                }
            }
            Rendered before = render(functions);
            for (int edits = 1 + random.nextInt(4); edits > 0; edits--) {
                edit(functions);
            }
            unmarked += check(before, render(functions));
        }
        assertThat(unmarked).isGreaterThan(15_000);
    }

    private static int check(Rendered before, Rendered after) {
        FunctionTracker tracker = new FunctionTracker(before.text(), after.text(), Language.CPP);
        boolean balanced = after.byLine().values().stream()
                .noneMatch(function -> function.body().endsWith("{"));
        int unmarked = 0;
        for (Map.Entry<Integer, Function> entry : before.byLine().entrySet()) {
            Function function = entry.getValue();
            Tracked tracked = tracker.track(entry.getKey(), function.name());
            String story = "line " + entry.getKey() + " of\n" + before.text().text() + "\nedited to\n"
                    + after.text().text();
            if (tracked != null && !tracked.edited()) {
                assertThat(after.byLine().get(tracked.line())).as(story).isEqualTo(function);
                assertThat(tracker.currentLine(entry.getKey() + 1, entry.getKey(), function.name()))
                        .isEqualTo(tracked.line() + 1);
                unmarked++;
            } else if (balanced) {
                assertThat(after.byLine().values().stream()
                                .filter(function::equals)
                                .count())
                        .as(story)
                        .isNotEqualTo(1);
            }
        }
        return unmarked;
    }

    private void edit(List<Function> functions) {
        int index = random.nextInt(functions.size());
        Function old = functions.get(index);
        switch (random.nextInt(10)) {
            case 0 -> functions.remove(index);
            case 1 -> functions.add(index, anyFunction());
            case 2 -> functions.add(random.nextInt(functions.size()), old);
            case 3 -> functions.add(random.nextInt(functions.size()), functions.remove(index));
            case 4 ->
                functions.set(
                        index, new Function(pick(SCOPES), old.name(), old.parameters(), old.body(), old.wrapper()));
            case 5 ->
                functions.set(
                        index, new Function(old.scope(), pick(NAMES), old.parameters(), old.body(), old.wrapper()));
            case 6 ->
                functions.set(
                        index, new Function(old.scope(), old.name(), pick(PARAMETERS), old.body(), old.wrapper()));
            case 7 ->
                functions.set(
                        index, new Function(old.scope(), old.name(), old.parameters(), pick(BODIES), old.wrapper()));
            case 8 ->
                functions.set(
                        index, new Function(old.scope(), old.name(), old.parameters(), "  while (a) {", old.wrapper()));
            default ->
                functions.set(
                        index, new Function(old.scope(), old.name(), old.parameters(), old.body(), pick(WRAPPERS)));
        }
    }

    private static Rendered render(List<Function> functions) {
        List<String> lines = new ArrayList<>();
        Map<Integer, Function> byLine = new HashMap<>();
        for (String scope : SCOPES) {
            lines.add(scope.isEmpty() ? "" : scope + " {");
            for (Function function : functions) {
                if (function.scope().equals(scope)) {
                    byLine.put(lines.size(), function);
                    lines.addAll(function.text().lines().toList());
                }
            }
            lines.add(scope.isEmpty() ? "" : "};");
        }
        return new Rendered(SourceText.of(String.join("\n", lines)), byLine);
    }

    private Function anyFunction() {
        return new Function(pick(SCOPES), pick(NAMES), pick(PARAMETERS), pick(BODIES), "%s");
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
