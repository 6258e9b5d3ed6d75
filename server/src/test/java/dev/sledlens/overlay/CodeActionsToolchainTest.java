package dev.sledlens.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.Tab;
import dev.sledlens.testing.TestClient;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.TextEdit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Takes each action from the server, compiles the result, and asks llvm-xray which functions have sleds. */
@Tag("toolchain")
class CodeActionsToolchainTest {
    private static final String C =
            """
            static int inlined(int n) { sink = n; return sink * 3; }
            static inline __attribute__((always_inline)) int forced(int n) { sink = n; return sink * 5; }
            static unsigned long
            spread(int first,
                   int second)
            {
              return first * second + sink;
            }
            int use(int n) {
              return inlined(n) + forced(n) + spread(n, n);
            }
            """;
    private static final String CPP =
            """
            struct Base {
              Base(int n) { sink = n; }
            };
            struct Shape : Base {
              explicit Shape(int n);
              ~Shape() { sink = 0; }
              int operator+(int n) const { return sink + n; }
              template <class T>
              static T scaled(T by) {
                return sink * by;
              }
            };
            Shape::Shape(int n)
                : Base(n) { sink = -n; }
            template <class T, int N = (1 < 2)>
            auto
            spread(T first,
                   T second) -> T {
              return first * second + sink;
            }
            extern "C" int use(int n) {
              Shape shape(n);
              auto twice = [](int n) { sink = n; return 2 * sink; };
              return shape + twice(n) + Shape::scaled(n) + Shape::scaled(2L * n) + spread(n, n);
            }
            """;
    private static final List<String> C_PLACES = List.of("inlined(", "forced(", "int second", "use(");
    private static final List<String> C_NAMES = List.of("inlined", "forced", "spread", "use");
    private static final List<String> CPP_PLACES =
            List.of("~Shape", "operator+", "return sink * by", "Shape::Shape", "T second", "[](int", "use(");
    private static final List<String> CPP_NAMES = List.of(
            "Shape::~Shape()",
            "Shape::operator+(int) const",
            "int Shape::scaled<int>(int)",
            "long Shape::scaled<long>(long)",
            "Shape::Shape(int)",
            "int spread<int, 1>(int, int)",
            "use::$_0::operator()(int) const",
            "use");

    /** {@code places} are where the cursor stands; {@code names} are the functions there, as LLVM prints them. */
    record Source(String file, String language, String text, List<String> places, List<String> names) {
        @Override
        public String toString() {
            return file + " as " + language;
        }
    }

    @TempDir
    Path folder;

    static Stream<Source> sources() {
        return Stream.of(
                new Source("code.c", "c", C, C_PLACES, C_NAMES),
                new Source("code.h", "c", C, C_PLACES, C_NAMES),
                new Source("code.cpp", "c++", CPP, CPP_PLACES, CPP_NAMES),
                new Source("code.h", "c++", CPP.replace("\n", "\r\n"), CPP_PLACES, CPP_NAMES));
    }

    @ParameterizedTest
    @MethodSource("sources")
    void alwaysBringsSledsAndNeverTakesThemAway(Source source) throws IOException {
        write(source);
        assertThat(build(source, "-O2")).isEmpty();
        try (TestClient client = TestClient.start(folder)) {
            Tab tab = client.open(source.file());
            source.places().forEach(place -> apply(tab, action(tab, place, "Always")));
            tab.save();
            assertThat(build(source, "-O2")).containsExactlyInAnyOrderElementsOf(source.names());
            client.run(action(tab, "use(", "Re-extract").getCommand());
            assertThat(tab.lenses())
                    .filteredOn(lens -> lens.endsWith("always-instrument"))
                    .hasSameSizeAs(source.places());

            source.places().forEach(place -> apply(tab, action(tab, place, "Never")));
            tab.save();
            assertThat(build(source, "-O2 -fxray-instruction-threshold=1")).doesNotContainAnyElementsOf(source.names());
            client.reextract();
            assertThat(tab.lenses())
                    .filteredOn(lens -> lens.endsWith("marked never-instrument"))
                    .hasSameSizeAs(source.places());
        }
    }

    @ParameterizedTest
    @MethodSource("sources")
    void theListLinesNameTheFunctionsToTheCompiler(Source source) throws IOException {
        write(source);
        List<String> emitted = new ArrayList<>(source.names());
        emitted.remove("forced");
        assertThat(build(source, "-O0")).isEmpty();
        try (TestClient client = TestClient.start(folder)) {
            Tab tab = client.open(source.file());
            writeList("always", source.places(), client, tab);
            assertThat(build(source, "-O0 -fxray-attr-list=list.txt")).containsExactlyInAnyOrderElementsOf(emitted);

            client.reextract();
            writeList("never", source.places(), client, tab);
            assertThat(build(source, "-O0 -fxray-attr-list=list.txt -fxray-instruction-threshold=1"))
                    .doesNotContainAnyElementsOf(emitted);
        }
    }

    @Test
    void theListLinesNameObjectiveCMethods() throws IOException {
        Files.copy(TestData.path("builds/objc/shop.m"), folder.resolve("shop.m"));
        String compile = "clang --target=arm64-apple-macos12 -g -fblocks -fxray-instrument shop.m ";
        Shell.run(folder, compile + "-fxray-instruction-threshold=1 -c -o shop.o");
        Files.writeString(folder.resolve(".sledlens.yaml"), "binaries: shop.o");
        try (TestClient client = TestClient.start(folder)) {
            writeList("always", List.of("priceOf:(int)item  //", "opening  //"), client, client.open("shop.m"));
        }

        String code = Shell.run(folder, compile + "-fxray-attr-list=list.txt -S -emit-llvm -o -");

        String always = code.replaceFirst("(?s).*attributes (#\\d+) = [^\\n]*xray-always.*", "$1");
        assertThat(code.lines().filter(line -> line.startsWith("define") && line.contains(always + " ")))
                .satisfiesExactly(
                        first -> assertThat(first).contains("-[Shop priceOf:count:]"),
                        second -> assertThat(second).contains("+[Shop opening]"));
    }

    private void writeList(String section, List<String> places, TestClient client, Tab tab) throws IOException {
        client.inbox.messages.clear();
        client.inbox.shownDocuments.clear();
        places.forEach(place -> client.run(action(tab, place, "Get").getCommand()));
        String lines = String.join("\n", client.inbox.messages).replace("Info: ", "");
        // Lines that Markdown would alter come as a document.
        for (String uri : client.inbox.shownDocuments) {
            lines += "\n" + Files.readString(Path.of(URI.create(uri)));
        }
        Files.writeString(folder.resolve("list.txt"), "[" + section + "]\n" + lines + "\n");
    }

    private static CodeAction action(Tab tab, String place, String verb) {
        List<CodeAction> offered = tab.actions(place).stream()
                .filter(action -> action.getTitle().startsWith(verb))
                .toList();
        assertThat(offered).as("%s at %s", verb, place).hasSize(1);
        return offered.get(0);
    }

    private static void apply(Tab tab, CodeAction action) {
        List<TextEdit> edits = action.getEdit().getChanges().get(tab.uri);
        for (int i = edits.size() - 1; i >= 0; i--) {
            tab.apply(edits.get(i));
        }
    }

    private void write(Source source) throws IOException {
        Files.writeString(folder.resolve(source.file()), source.text());
        Files.writeString(
                folder.resolve("unit"),
                """
                volatile int sink;
                #include "%s"
                __attribute__((xray_always_instrument)) int main(void) { return use(sink); }
                """
                        .formatted(source.file()));
    }

    /** The functions with sleds, other than main. */
    private List<String> build(Source source, String flags) {
        return Shell.run(
                        folder,
                        """
                        clang -x %s %s -g -Wall -Werror -fno-exceptions -fxray-instrument -c unit -o unit.o
                        ld.lld -e main unit.o -o app
                        rm unit.o
                        llvm-xray extract -s app | sed -nE "/function-enter/s/.*function-name: '?([^']*)'?, version.*/\\1/p"
                        """
                                .formatted(source.language(), flags))
                .lines()
                .filter(name -> !name.equals("main"))
                .distinct()
                .toList();
    }
}
