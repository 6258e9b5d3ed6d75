package dev.sledlens.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.source.SourceOutline.Extent;
import dev.sledlens.source.SourceOutline.Span;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SourceOutlineTest {
    @ParameterizedTest
    @ValueSource(strings = {"shapes.cpp", "shapes.c", "shapes.m", "shapes.rs"})
    void findsEveryFunctionWhereTheCompilerPutsIt(String file) {
        for (String lineEnd : List.of("\n", "\r\n", "\r")) {
            Shapes shapes = Shapes.read(file, lineEnd);
            assertThat(shapes.functions()).isNotEmpty().allSatisfy(function -> {
                Span span = shapes.outline().name(function.line(), function.name());
                String found = span == null
                        ? "nothing"
                        : shapes.text().line(span.line()).substring(span.start(), span.end());
                String expected = function.hoverOn() == null ? function.name() : function.hoverOn();
                assertThat(found).isEqualToIgnoringWhitespace(expected);
                assertThat(shapes.outline().definitions(function.name()).contains(function.line()))
                        .isEqualTo(function.hoverOn() == null);
            });
        }
    }

    @ParameterizedTest
    @CsvSource({
        "shapes.cpp,commented", "shapes.cpp,inRaw", "shapes.cpp,pages", "shapes.cpp,year", "shapes.cpp,LOCKED",
                "shapes.cpp,book",
        "shapes.cpp,Shelf", "shapes.c,EACH", "shapes.m,b", "shapes.rs,commented", "shapes.rs,in_raw",
                "shapes.rs,in_string"
    })
    void takesNothingElseForAFunction(String file, String name) {
        assertThat(Shapes.read(file, "\n").outline().definitions(name)).isEmpty();
    }

    @Test
    void onlyADefinitionMentionsAName() {
        SourceOutline outline = outline(
                """
                int parse(int);
                int parse(int a) { return a; }
                int reparse() { return parse(1); }
                // int parse(int a) {}
                const char *text = "int parse() {}";
                void run() { if (parse(1)) { parse(2); } }
                EXPORT(parse);
                #define X int parse() {}
                struct A { int parse() = delete; };
                int B::parse() { return 0; }
                """);
        assertThat(outline.definitions("parse")).containsExactly(1, 9);
    }

    @Test
    void theNameIsTheOccurrenceThatDefines() {
        assertThat(outline("Book::Book(const Book &) {}").name(0, "Book")).isEqualTo(new Span(0, 6, 10));
        assertThat(outline("struct stat stat(int stats) {}").name(0, "stat")).isEqualTo(new Span(0, 12, 16));
        assertThat(outline("/*😀*/ int f() {}").name(0, "f")).isEqualTo(new Span(0, 11, 12));
        assertThat(outline("A::operator Text() {}").name(0, "operator basic_string"))
                .isEqualTo(new Span(0, 3, 16));
        assertThat(outline("A::operator bool() {}").definitions("operator int")).isEmpty();
        assertThat(outline("MOCK(int,\n  size, ());").name(1, "size")).isEqualTo(new Span(1, 2, 6));
        assertThat(outline("void f() {\n  CHECK(g());\n}").name(1, "operator()"))
                .isEqualTo(new Span(1, 2, 7));
    }

    /** Each text is one function f, with | for a line end. */
    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '`',
            textBlock =
                    """
            template <class T>|[[nodiscard]]|static T|f(T a)|{|}                 ¦ 3
            template <class T, int = T{}>|requires requires { T(); }|T f() {|}   ¦ 2
            int f() try {|} catch (int) {|} catch (...) {|}                      ¦ 0
            A::f::f() : a{1},|b([] {|}) {|}                                      ¦ 0
            int f() {|"}"; '}'; 1'0; /* } */ // } \\|} still a comment|}         ¦ 0
            int f() {|#define END }|#if A|if (a) {|#elif B|{|#else|{|#endif|}|}  ¦ 0
            int f() {|#if A|}|#else|}                                            ¦ 0
            int f() {|#if 0|}|#elif 1|#else|}|#endif|}                           ¦ 0
            int f(int a|#if A|) {|#else|, int b) {|#endif|}                      ¦ 0
            int f() {|g(1, "open|}                                               ¦ 0
            """)
    void theExtentRunsFromTheFirstWordToTheClosingBrace(String function, int nameLine) {
        SourceOutline outline =
                outline("int before() {}\n" + function.replace('|', '\n') + "\n#endif\nint after() {}\n");
        int lines = function.split("\\|", -1).length;
        assertThat(outline.extent(1 + nameLine, "f")).isEqualTo(new Extent(1, lines));
        assertThat(outline.definitions("after")).containsExactly(lines + 2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"{", "(", "a<", "a(", "void f() {", "[]{", "#if A\n{\n#else\n", "a::", "A(b)\n", "|", "^", "r#"})
    void endlessRepetitionOverflowsNothing(String piece) {
        SourceText text = SourceText.of("void first() {}\nfn first() {}\n" + piece.repeat(20_000));
        assertThat(SourceOutline.of(text, Language.CPP).definitions("first")).contains(0);
        assertThat(SourceOutline.of(text, Language.RUST).definitions("first")).contains(1);
    }

    private static SourceOutline outline(String text) {
        return SourceOutline.of(SourceText.of(text), Language.CPP);
    }
}
