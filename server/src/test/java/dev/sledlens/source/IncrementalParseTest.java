package dev.sledlens.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.source.FunctionTracker.Tracked;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A text in small blocks, edited step by step, must answer as the same text does when it is parsed in one piece. */
class IncrementalParseTest {
    private static final int ONE_PIECE = Integer.MAX_VALUE / 2;
    private static final List<String> TYPED = List.of(
            "x",
            " ",
            "\n",
            "\r",
            "\r\n",
            "\n\n",
            "{",
            "\n  if (a) {",
            "}",
            "}\n",
            "(",
            ")",
            ";",
            "\"",
            "/*",
            "*/",
            "//",
            "\\",
            "\nnamespace n {\n",
            "\n}\n",
            "\nextern \"C\" {\n",
            "\nstruct S {\n",
            "\n};\n",
            "\nmod m {\n",
            "\n#if A\n",
            "\n#if 0\n",
            "\n#elif B\n",
            "\n#else\n",
            "\n#endif\n",
            "\n#define HOT __attribute__((xray_always_instrument))\n",
            "HOT ",
            "\nint twin(int a) {\n  return a;\n}\n",
            "\nHOT int twin(int);\n",
            "\nTEST(A, B) {\n}\n",
            "\nauto l = [] {\n};\n",
            "\nfn twin() {\n}\n",
            "\nvoid unfinished() {\n",
            "\nA a = make();\n");

    /** Gives each file a place to be cut, and two copies that only their neighbours tell apart. */
    private static final String TAIL =
            "struct T {\n};\nint twin(int a) {\n}\nstruct U {\n};\nint twin(int a) {\n}\n".repeat(2);

    private final Random random = new Random(11);

    @ParameterizedTest
    @ValueSource(strings = {"shapes.cpp", "shapes.c", "shapes.m", "shapes.rs"})
    void editedTextAnswersAsIfParsedFromScratch(String file) {
        Shapes shapes = Shapes.read(file, "\n");
        Language language = shapes.language();
        int cuts = 0;
        for (int round = 0; round < Integer.getInteger("rounds", 12); round++) {
            SourceText compiled = SourceText.of(shapes.text().text() + TAIL, 16 + random.nextInt(150));
            SourceText current = compiled;
            for (int step = 0; step < 8; step++) {
                SourceText before = SourceText.of(current.text(), ONE_PIECE);
                int line = random.nextInt(current.lineCount());
                int column = random.nextBoolean() ? random.nextInt(20) : 999;
                int endLine = random.nextInt(6) == 0 ? line + random.nextInt(12) : line;
                int endColumn = column + (random.nextInt(4) == 0 ? random.nextInt(5) : 0);
                String typed = TYPED.get(random.nextInt(TYPED.size()));
                current = current.edit(line, column, endLine, endColumn, typed);
                SourceText whole = before.edit(line, column, endLine, endColumn, typed);

                assertThat(current.text()).isEqualTo(whole.text());
                List<String> expected = answers(SourceText.of(compiled.text(), ONE_PIECE), whole, language);
                List<String> actual = answers(compiled, current, language);
                for (int i = 0; i < expected.size(); i++) {
                    assertThat(actual.get(i)).as(whole::text).isEqualTo(expected.get(i));
                }
                assertIndexMissesNothing(shapes, compiled, current);
                cuts += segments(current, language) - 1;
                // As a user does, so that most texts are well formed.
                current = random.nextBoolean() ? current : compiled;
            }
        }
        assertThat(cuts).isGreaterThan(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"  if (g()) {\n", "}\nvoid unfinished() {\n  if (g()) {\n  }\nint next() {\n"})
    void aKeystrokeParsesOnlyItsSurroundings(String unclosed) {
        StringBuilder source = new StringBuilder("#ifndef GUARD\nextern \"C\" {\nnamespace a::b {\n");
        for (int i = 0; i < 5000; i++) {
            source.append("int f").append(i).append("() {\n  return 0;\n}\n");
        }
        SourceText compiled = SourceText.of(source + "}\n}\n#endif\n");
        SourceText current = compiled.edit(7, 0, 7, 0, unclosed).edit(14_000, 0, 14_000, 0, "g();");
        ParsedText before = ParsedText.of(compiled, Language.CPP);
        ParsedText after = ParsedText.of(current, Language.CPP);

        long parsedAgain = after.overlapping(0, current.lineCount()).stream()
                .filter(function -> !before.named(function.name).contains(function))
                .count();

        assertThat(parsedAgain).isBetween(2L, 1500L);
        assertThat(after.named("f4999").get(0).key()).isEqualTo("a::b::f4999");
    }

    private void assertIndexMissesNothing(Shapes shapes, SourceText compiled, SourceText current) {
        List<SourceOutline.Function> functions = shapes.functions().stream()
                .map(function -> new SourceOutline.Function(function.line(), function.name()))
                .toList();
        CompiledFunctionIndex index =
                new CompiledFunctionIndex(SourceOutline.of(compiled, shapes.language()), functions);
        FunctionTracker tracker = new FunctionTracker(compiled, current, shapes.language());
        for (int i = 0; i < functions.size(); i++) {
            Tracked now =
                    tracker.track(functions.get(i).line(), functions.get(i).name());
            if (now != null) {
                BitSet found = index.candidates(SourceOutline.of(current, shapes.language()), now.line(), now.line());
                assertThat(found.get(i))
                        .as("%s in\n%s", functions.get(i), current.text())
                        .isTrue();
            }
        }
    }

    private static int segments(SourceText text, Language language) {
        ParsedText parsed = ParsedText.of(text, language);
        int segments = 1;
        for (int line = 1; line < text.lineCount(); line++) {
            segments += parsed.treeAt(line) == parsed.treeAt(line - 1) ? 0 : 1;
        }
        return segments;
    }

    private static List<String> answers(SourceText compiled, SourceText current, Language language) {
        List<String> answers = new ArrayList<>();
        SourceOutline outline = SourceOutline.of(current, language);
        for (int line = 0; line < current.lineCount(); line++) {
            SourceOutline.Function written = outline.functionAt(line);
            String name = written == null ? "operator()" : written.name();
            answers.add(line + " now: "
                    + Arrays.asList(
                            current.line(line),
                            written,
                            outline.name(line, name),
                            outline.nameLine(line, name),
                            outline.extent(line, name),
                            outline.definitions(name),
                            outline.definitionAround(line, name),
                            outline.statements(line, name),
                            Attributes.declared(outline, line, name),
                            Attributes.instrument(current, language, line, name, Attributes.Mode.ALWAYS, true)));
        }
        FunctionTracker tracker = new FunctionTracker(compiled, current, language);
        for (int line = 0; line < compiled.lineCount(); line++) {
            SourceOutline.Function written =
                    SourceOutline.of(compiled, language).functionAt(line);
            String name = written == null ? "operator()" : written.name();
            answers.add(line + " compiled: "
                    + Arrays.asList(
                            tracker.track(line, name),
                            tracker.track(line, "operator()"),
                            tracker.currentLine(line),
                            tracker.currentLine(line + 1, line, name)));
        }
        return answers;
    }
}
