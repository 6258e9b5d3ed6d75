package dev.sledlens.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.source.Attributes.Mode;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the texts | is a line end, and the function is on the last line. */
class AttributesTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '`',
            textBlock =
                    """
            a.cpp ¦ f ¦ int f() {}                      ¦ [[clang::ALWAYS, gnu::noinline]]|int f() {}
            a.h   ¦ f ¦ static int|f() {}               ¦ __attribute__((ALWAYS, noinline))|static int|f() {}
            a.h   ¦ f ¦ inline int f() {}               ¦ __attribute__((ALWAYS, noinline))|inline int f() {}
            a.cpp ¦ A ¦ struct A {|  A() {}             ¦ struct A {|  [[clang::ALWAYS, gnu::noinline]]|  A() {}
            a.cpp ¦ f ¦ template <int> int f() {}       ¦ template <int> [[clang::ALWAYS, gnu::noinline]] int f() {}
            a.h   ¦ f ¦ template <template <int> class A, template <int> class B> int f() {} ¦ template <template <int> class A, template <int> class B> __attribute__((ALWAYS, noinline)) int f() {}
            a.c   ¦ f ¦ static struct s { int a; } *f() {} ¦ static __attribute__((ALWAYS, noinline)) struct s { int a; } *f() {}
            a.cpp ¦ f ¦ LIB_API int f() {}              ¦ LIB_API __attribute__((ALWAYS, noinline)) int f() {}
            a.cpp ¦ f ¦ [[gnu::noinline]] int f() {}    ¦ [[gnu::noinline]] [[clang::ALWAYS]] int f() {}
            a.cpp ¦ f ¦ [[clang::NEVER, gnu::always_inline]] int f() {} ¦ [[clang::ALWAYS, gnu::noinline]] int f() {}
            a.c   ¦ f ¦ #define Q __attribute__((NEVER,always_inline))|Q int f() {} ¦ #define Q __attribute__((NEVER,always_inline))|__attribute__((ALWAYS,noinline)) int f() {}
            a.cpp ¦ operator() ¦ a = [] {};             ¦ a = []() __attribute__((ALWAYS, noinline)) {};
            """)
    void writesTheAttributeInTheFilesOwnManner(String file, String name, String before, String after) {
        SourceText text = text(before + "|");
        SourceText edited = Shapes.apply(
                text, Attributes.instrument(text, Language.of(file), text.lineCount() - 2, name, Mode.ALWAYS, true));
        assertThat(edited.text()).isEqualTo(text(after + "|").text());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '`',
            textBlock =
                    """
            a.cpp ¦ f          ¦ [[clang::ALWAYS, gnu::noinline]] int f() {}
            a.cpp ¦ f          ¦ __attribute__((ALWAYS, noinline)) int f();|int f() {}
            a.cpp ¦ f          ¦ int f();
            a.cpp ¦ f          ¦ consteval int f() {}
            a.cpp ¦ f          ¦ __attribute__((target_clones("avx2", "default"))) int f() {}
            a.cpp ¦ TestBody   ¦ TEST(A, B) {}
            a.cpp ¦ A          ¦ struct A {};
            a.cpp ¦ operator() ¦ g([] {}, [] {});
            a.c   ¦ f          ¦ inline __attribute__((always_inline)) int f() {}
            a.rs  ¦ f          ¦ fn f() {}
            """)
    void offersNothingThatIsNeedlessOrUnsafe(String file, String name, String source) {
        SourceText text = text(source);
        assertThat(Attributes.instrument(text, Language.of(file), text.lineCount() - 1, name, Mode.ALWAYS, true))
                .isEmpty();
    }

    @Test
    void aFunctionThatIsNeverInstrumentedMayBeInlined() {
        SourceText text = SourceText.of("\tint f() {}\n");
        assertThat(Shapes.apply(text, Attributes.instrument(text, Language.CPP, 0, "f", Mode.NEVER, true))
                        .text())
                .isEqualTo("\t[[clang::xray_never_instrument]]\n\tint f() {}\n");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '`',
            textBlock =
                    """
            NEVER  ¦ [[clang::NEVER]]|int f() {}
            ALWAYS ¦ int f() __attribute__((__ALWAYS__)) {}
            NEVER  ¦ XRAY_N int f() {}
            NEVER  ¦ int f(const T *, int = g(1, 2)) __attribute__((NEVER));|int f(const T *a, int b) {}
            NEVER  ¦ namespace n { struct A { [[clang::NEVER]] int f(Size); }; }|int n::A::f(unsigned) {}
            ALWAYS ¦ [[clang::NEVER]] int f();|[[clang::ALWAYS]] int f() {}
                   ¦ [[clang::NEVER]] int f(const T);|int f(const U) {}
                   ¦ struct A { [[clang::NEVER]] int f() const; int f(); };|int A::f() {}
                   ¦ struct A { [[clang::NEVER]] int f(); };|int f() {}
                   ¦ [[clang::NEVER]] int g() {}|int f() {}
                   ¦ // [[clang::NEVER]]|int f() { []() __attribute__((NEVER)) {}; }
            """)
    void readsTheModeOfThisFunctionAlone(@Nullable Mode mode, String source) {
        SourceText text = SourceText.of(text(source).text().replace("XRAY_N", "XRAY_NEVER_INSTRUMENT"));
        assertThat(Attributes.declared(SourceOutline.of(text, Language.CPP), text.lineCount() - 1, "f"))
                .isEqualTo(mode);
    }

    private static SourceText text(String text) {
        return SourceText.of(text.replace("|", "\r\n")
                .replace("ALWAYS", "xray_always_instrument")
                .replace("NEVER", "xray_never_instrument"));
    }
}
