package dev.sledlens.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.source.FunctionTracker.Tracked;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the texts | is a line end, and » marks the line of the lens: with ! if it is marked as edited. */
class FunctionTrackerTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '`',
            textBlock =
                    """
            typing above          ¦ f ¦ »int f() {|}                 ¦ int g||»int f() {|}
            comment beside        ¦ f ¦ »int f() {|}                 ¦ // note|»int f() {|} // end
            body edited           ¦ f ¦ »int f() {|}                 ¦ »!int f() {|g();|}
            signature edited      ¦ f ¦ »int f() {|}                 ¦ static long|»!f(int a) {|}
            header edited         ¦ f ¦ template <int>|»int f() {}   ¦ template <long>|»!int f() {}
            renamed               ¦ f ¦ »int f() {|}                 ¦ int g() {|}
            only declared         ¦ f ¦ »int f() {|}                 ¦ int f();
            moved                 ¦ f ¦ »int f() {|}|int g() {|}     ¦ int g() {|}|»int f() {|}
            moved and edited      ¦ f ¦ »int f() {|}|int g() {|}     ¦ int g() {|}|»!int f(int) {|}
            commented out         ¦ f ¦ »int f() {|}                 ¦ /*|int f() {|}|*/
            in a raw string       ¦ f ¦ »int f() {|}                 ¦ R"(|int f() {|}|)"
            under if 0            ¦ f ¦ »int f() {|}                 ¦ #if 0|int f() {|}|#endif
            replaced after if 0   ¦ f ¦ »int f() {|}                 ¦ #if 0|int f() {|}|#else|»!int f() {1;}|#endif
            under a condition     ¦ f ¦ »int f() {|}                 ¦ #ifdef X|»!int f() {|}|#endif
            twin in a branch      ¦ f ¦ #if A|int f() {}|#else|»int f() {}|#endif ¦ #if A|#else|»int f() {}|#endif
            twin deleted          ¦ f ¦ #if A|»int f() {}|#else|int f() {}|#endif ¦ #if A|#else|int f() {}|#endif
            overload deleted      ¦ f ¦ »int f(int) {|}|int f(long) {|} ¦ int f(long) {|}
            overloads swapped     ¦ f ¦ »int f(int) {|}|int f(long) {|} ¦ int f(long) {|}|»int f(int) {|}
            overload edited       ¦ f ¦ »int f(int) {|}|int f(long) {|} ¦ »!int f(char) {|}|int f(long) {|}
            overload added        ¦ f ¦ »int f(int) {|}              ¦ int f(long) {|}|»int f(int) {|}
            pasted far away       ¦ f ¦ int g() {}|»int f() {}       ¦ int f() {}|int g() {}|»int f() {}
            pasted right below    ¦ f ¦ int g() {}|»int f() {}|int h() {} ¦ int g() {}|»!int f() {}|int f() {}|int h() {}
            pasted in a class     ¦ f ¦ »int f() {}                  ¦ struct A {|int f() {}|};|»int f() {}
            moved to a class      ¦ f ¦ struct A {|»int f() {}|};|struct B {|}; ¦ struct A {|};|struct B {|int f() {}|};
            other specialisation  ¦ f ¦ struct A<int> {|»int f() {}|}; ¦ struct A<long> {|int f() {}|};
            other namespace       ¦ f ¦ namespace a {|»int f() {}|}  ¦ namespace b {|int f() {}|}
            other qualifier       ¦ f ¦ »int A::f() {}|int B::f() {} ¦ int B::f() {}
            base class added      ¦ f ¦ struct A {|»int f() {}|};    ¦ struct A final : B {|»int f() {}|};
            brace open above      ¦ f ¦ struct A {|int g() {|}|};|»int f() {} ¦ struct A {|int g() {|if (a) {|}|};|»int f() {}
            brace too many above  ¦ f ¦ struct A {|int g() {|}|»int f() {}|}; ¦ struct A {|int g() {|}}|»int f() {}|};
            brace open inside     ¦ f ¦ »int f() {|}|int g() {}      ¦ »!int f() {|if (a) {|}|int g() {}
            class being typed     ¦ f ¦ »int f() {}                  ¦ struct A {|»int f() {}
            parenthesis open      ¦ f ¦ »int f() {}                  ¦ int g(int a,||»int f() {}
            moved with brace open ¦ f ¦ struct A {|»int f() {}|}; //A|struct B {|}; ¦ struct A {|}; //A|struct B {|int f() {}|};|{
            test moved            ¦ TestBody ¦ »TEST(A, B) {|}|TEST(A, C) {|} ¦ TEST(A, C) {|}|»TEST(A, B) {|}
            test edited           ¦ TestBody ¦ »TEST(A, B) {|}       ¦ »!TEST(A, B) {|g();|}
            test renamed          ¦ TestBody ¦ »TEST(A, B) {|}       ¦ TEST(A, C) {|}
            test below open brace ¦ TestBody ¦ int g() {|}|»TEST(A, B) {|} ¦ int g() {| {|}|»TEST(A, B) {|}
            macro call            ¦ size ¦ GET(a)|»GET(size)         ¦ »GET(size)
            lambda, body around   ¦ operator() ¦ int g() {|»a([] {});|} ¦ int g() {|b([] {});|»a([] {});|}
            lambda edited         ¦ operator() ¦ int g() {|»a([] {});|} ¦ int g() {|»!a([&] { 1; });|}
            lambda deleted        ¦ operator() ¦ int g() {|»a([] {});|b([] {});|} ¦ int g() {|b([] {});|}
            lambda elsewhere      ¦ operator() ¦ int g() {|»a([] {});|}|int h() {|} ¦ int g() {|}|int h() {|a([] {});|}
            equal lambdas         ¦ operator() ¦ int g() {|a([] {});|»a([] {});|} ¦ |int g() {|a([] {});|»a([] {});|}
            lambda from a macro   ¦ operator() ¦ int g() {|»CHECK(a,|b);|} ¦ int g() {|c();|»!CHECK(a,|d);|}
            prototype added       ¦ f ¦ »int f() {}                  ¦ int f();|»int f() {}
            prototype's attribute ¦ f ¦ int f();|»int f() {}         ¦ [[clang::xray_never_instrument]] int f();|»!int f() {}
            same, taken away      ¦ f ¦ int f() __attribute__((noinline));|»int f() {} ¦ int f();|»!int f() {}
            same, by a macro      ¦ f ¦ int f();|»int f() {}         ¦ NEVER int f();|»!int f() {}
            same, in the class    ¦ f ¦ struct A {|int f();|};|»int A::f() {} ¦ struct A {|[[gnu::cold]] int f();|};|»!int A::f() {}
            same, of an overload  ¦ f ¦ int f(int);|»int f() {}      ¦ [[gnu::cold]] int f(int);|»int f() {}
            macro filled          ¦ f ¦ #define HOT|»HOT int f() {}  ¦ #define HOT [[gnu::hot]]|»!HOT int f() {}
            inner macro changed   ¦ f ¦ #define A(x) hot|#define B A(1)|»B int f() {} ¦ #define A(x) cold|#define B A(1)|»!B int f() {}
            other macro changed   ¦ f ¦ #define A 1|»HOT int f() {}  ¦ #define A 2|»HOT int f() {}
            field added           ¦ ~A ¦ »struct A {|};              ¦ »!struct A {|B b;|};
            method edited         ¦ ~A ¦ »struct A {|int f() {}|};   ¦ »struct A {|int f() { g(); }|};
            initializer           ¦ __cxx_global_var_init ¦ »A a = g(); ¦ int b;|»A a = g();
            """)
    void followsAFunction(String what, String name, String before, String after) {
        check(Language.CPP, name, before, after);
    }

    @Test
    void knowsTheScopesOfOtherLanguages() {
        check(Language.RUST, "f", "impl A {|»fn f() {}|}|impl T for A {|fn f() {}|}", "impl T for A {|fn f() {}|}");
        check(Language.RUST, "f", "impl A {|»fn f<'a>() {}|}", "impl B {|fn f<'a>() {}|}|impl A {|»fn f<'a>() {}|}");
        check(Language.RUST, "f", "»fn f() {}", "#[cfg(any())]|»!fn f() {}");
        check(
                Language.OBJECTIVE_C,
                "f",
                "@implementation A|»- (int)f {}|+ (int)f {}|@end",
                "@implementation A|+ (int)f {}|@end");
        check(
                Language.OBJECTIVE_C,
                "f",
                "@implementation A|»- (int)f {}|@end",
                "@implementation A|»!- (int)f:(int)a {}|@end");
    }

    @ParameterizedTest
    @ValueSource(strings = {"shapes.cpp", "shapes.c", "shapes.m", "shapes.rs"})
    void noShapeIsMarkedByAnEditAboveIt(String file) {
        Shapes shapes = Shapes.read(file, "\n");
        for (String typed : new String[] {"int x;", "void typing() {", "}", "call(", "int half"}) {
            SourceText current = Shapes.read(file, "\r\n").text().edit(0, 0, 0, 0, typed + "\r\n\r\n");
            FunctionTracker tracker = new FunctionTracker(shapes.text(), current, shapes.language());
            assertThat(shapes.functions()).as(typed).allSatisfy(function -> assertThat(
                            tracker.track(function.line(), function.name()))
                    .isEqualTo(new Tracked(function.line() + 2, false)));
        }
    }

    @Test
    void undoingAnEditClearsTheMark() {
        SourceText compiled = text("int f() {|}");
        SourceText edited = compiled.edit(0, 9, 0, 9, "g();");
        assertThat(new FunctionTracker(compiled, edited, Language.C).track(0, "f"))
                .isEqualTo(new Tracked(0, true));
        assertThat(new FunctionTracker(compiled, edited.edit(0, 9, 0, 13, ""), Language.C).track(0, "f"))
                .isEqualTo(new Tracked(0, false));
    }

    @Test
    void linesStayWithTheirFunction() {
        FunctionTracker tracker = new FunctionTracker(
                text("int f() {|a();|b();|c();|return 0;|}|int g() {|return 0;|}"),
                text("int g() {|return 0;|}|int f() {|x();|/*|b();|*/|c();|return 0;|}"),
                Language.C);
        assertThat(IntStream.range(0, 6).map(line -> tracker.currentLine(line, 0, "f")))
                .containsExactly(3, -1, -1, 8, 9, 10);
        assertThat(IntStream.range(-1, 10).map(tracker::currentLine))
                .containsExactly(-1, 3, -1, -1, 8, 9, 10, 0, 1, 2, -1);
    }

    @Test
    void anOpenBraceDoesNotMoveAFunctionsEndToTheEndOfTheFile() {
        FunctionTracker tracker = new FunctionTracker(
                text("int f() {|if (a)|b();|}|int g() {|c();|}"),
                text("int f() {|if (a) {|b();|}|int g() {|c();|}"),
                Language.C);
        assertThat(IntStream.range(0, 4).map(line -> tracker.currentLine(line, 0, "f")))
                .containsExactly(0, -1, 2, 3);
    }

    @Test
    void aProbeOutlivesARenamingButNotADeletion() {
        SourceText compiled = text("int f() {|PROBE();|}|int g() {|PROBE();|}");
        FunctionTracker renamed = new FunctionTracker(compiled, compiled.edit(0, 4, 0, 5, "h"), Language.C);
        assertThat(renamed.currentLine(1)).isEqualTo(1);
        assertThat(renamed.currentLine(1, 0, "f")).isEqualTo(-1);
        FunctionTracker deleted = new FunctionTracker(compiled, text("int f() {|PROBE();|}"), Language.C);
        assertThat(deleted.currentLine(4)).isEqualTo(-1);
    }

    private static void check(Language language, String name, String before, String after) {
        Tracked expected = after.contains("»") ? new Tracked(markedLine(after), after.contains("»!")) : null;
        assertThat(new FunctionTracker(text(before), text(after), language).track(markedLine(before), name))
                .as(after)
                .isEqualTo(expected);
    }

    private static int markedLine(String text) {
        return text.substring(0, text.indexOf('»')).split("\\|", -1).length - 1;
    }

    private static SourceText text(String text) {
        return SourceText.of(text.replaceAll("»!?", "").replace('|', '\n'));
    }
}
