package dev.sledlens.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.source.Attributes.Edit;
import dev.sledlens.source.Attributes.Mode;
import dev.sledlens.source.Shapes.Function;
import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Applies an action to every other function at once, so that an attribute that lands on a neighbour shows. */
@Tag("toolchain")
class AttributesToolchainTest {
    @ParameterizedTest
    @CsvSource({
        "shapes.cpp,shapes.cpp,clang++ -std=c++20",
        "shapes.cpp,shapes.h,clang++ -std=c++20 -x c++",
        "shapes.c,shapes.c,clang -std=gnu11 -Wno-deprecated-non-prototype",
        "shapes.m,shapes.m,clang -fobjc-runtime=gnustep-2.0 -fblocks"
    })
    void sledsAppearAndGo(String source, String file, String compiler, @TempDir Path folder) throws IOException {
        Shapes shapes = Shapes.read(source, "\r\n");
        for (Mode mode : List.of(Mode.ALWAYS, Mode.NEVER)) {
            String command = compiler + " -Werror " + file + " -fxray-instruction-threshold="
                    + (mode == Mode.ALWAYS ? "9999" : "1");
            Set<Integer> before = linesWithSleds(shapes, shapes.text(), folder.resolve(file), command);
            List<Function> functions = withAction(shapes);
            for (int half = 0; half < 2; half++) {
                Set<Integer> expected = new HashSet<>(before);
                List<Edit> edits = new ArrayList<>();
                for (int i = half; i < functions.size(); i += 2) {
                    Function function = functions.get(i);
                    edits.addAll(Attributes.instrument(
                            shapes.text(), Language.of(file), function.line(), function.name(), mode, true));
                    if (mode == Mode.ALWAYS) {
                        expected.add(function.line());
                    } else {
                        expected.remove(function.line());
                    }
                }
                edits.sort(Comparator.comparingInt(Edit::line));
                assertThat(linesWithSleds(shapes, Shapes.apply(shapes.text(), edits), folder.resolve(file), command))
                        .as("%s", mode)
                        .isNotEqualTo(before)
                        .containsExactlyInAnyOrderElementsOf(expected);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"static", "static inline __attribute__((always_inline))", "FORCE_INLINE"})
    void noinlineBringsBackAnInlinedFunction(String specifiers, @TempDir Path folder) throws IOException {
        SourceText text = SourceText.of(
                specifiers + " int twice(int a) { return 2 * a; }\nint use(int a) { return twice(a); }\n");
        String command = "clang -O2 -Werror '-DFORCE_INLINE=static inline __attribute__((always_inline))' a.c";
        for (boolean noInline : new boolean[] {false, true}) {
            SourceText edited =
                    Shapes.apply(text, Attributes.instrument(text, Language.C, 0, "twice", Mode.ALWAYS, noInline));
            assertThat(symbolsWithSleds(edited, folder.resolve("a.c"), command).contains("twice"))
                    .isEqualTo(noInline);
        }
    }

    /** One for each line: a constructor has several symbols. */
    private static List<Function> withAction(Shapes shapes) {
        Set<Integer> lines = new HashSet<>();
        return shapes.functions().stream()
                .filter(function ->
                        function.hoverOn() == null || function.name().equals("operator()"))
                .filter(function -> lines.add(function.line()))
                .toList();
    }

    private static Set<Integer> linesWithSleds(Shapes shapes, SourceText text, Path file, String command)
            throws IOException {
        Set<String> symbols = symbolsWithSleds(text, file, command);
        return shapes.functions().stream()
                .filter(function -> symbols.contains(oneSpelling(function.symbol())))
                .map(Function::line)
                .collect(Collectors.toSet());
    }

    /** A constructor or destructor has two symbols, and GNUstep spells "-[Counter add:to:]" as "_i_Counter__add_to_". */
    private static String oneSpelling(String symbol) {
        return symbol.replaceAll("([CD])1E", "$12E")
                .replace("-[", "_i_")
                .replace("+[", "_c_")
                .replace(" ", "__")
                .replace(':', '_')
                .replace("]", "");
    }

    private static Set<String> symbolsWithSleds(SourceText text, Path file, String command) throws IOException {
        Files.writeString(file, text.text());
        String names = Shell.run(
                file.resolveSibling("."),
                command
                        + """
                 -fxray-instrument -fPIC -c -o a.o
                ld.lld -shared a.o -o a.so
                if llvm-readelf -S a.so | grep xray_instr_map >/dev/null; then
                  llvm-xray extract -s --no-demangle a.so | sed -nE "s/.*function-name: ['\\"]?([^,'\\"]*).*/\\1/p"
                fi
                """);
        return names.lines().map(AttributesToolchainTest::oneSpelling).collect(Collectors.toSet());
    }
}
