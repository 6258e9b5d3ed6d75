package dev.sledlens.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.source.FunctionFinder.CompiledLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Only the symbols and lines of the build are known. In the texts | is a line end. */
class FunctionFinderTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(
            delimiter = '¦',
            quoteCharacter = '`',
            textBlock =
                    """
            by parameter type   ¦ 0:_Z1fi 1:_Z1fl ¦ int f(long a) {}|int f(int a) {} ¦ 1 0
            by class type       ¦ 0:_Z1fRK1A 1:_Z1fRK1B ¦ int f(const B &b) {}|int f(A const &a = {}) {} ¦ 1 0
            by constness        ¦ 1:_ZN1A1fEv 2:_ZNK1A1fEv ¦ struct A {|int f() const {}|int f() {}|}; ¦ 2 1
            by class            ¦ 0:_ZN1A1fEv 1:_ZN1B1fEv ¦ int B::f() {}|int f() {}|int A::f() {} ¦ 2 0
            by namespace        ¦ 0:_ZN1n1fEv 1:_Z1fv ¦ int f() {}|namespace n {|int f() {}|} ¦ 2 0
            template or not     ¦ 0:_Z1fi 1:_Z1fIiEiT_ ¦ template <class T> int f(T) {}|int f(int) {} ¦ 1 0
            some never compiled ¦ 1:_Z1fIiEiT_S0_ ¦ |template <class T> int f(T) {}|template <class T> int f(T, T) {} ¦ 2
            deleted overload    ¦ 0:_Z1fi 1:_Z1fl ¦ int f(long a) {} ¦ -1 0
            only an array's left¦ 0:_Z1fIcEiPKT_ ¦ template <class T> int f(const T (&a)[2]) {} ¦ -1
            only a list's left  ¦ 0:_Z1fIiEiSt6vectorIT_E ¦ template <class T> int f(std::list<T> a) {} ¦ -1
            a class of the text ¦ 1:_Z1fRK1A ¦ struct B {};|int f(const B &b) {} ¦ -1
            a compiled class    ¦ 0:_Z1f1A 2:_Z1gN1n1BE ¦ int f(n::B b) {}|int g(n::B b) {} ¦ -1 1
            only a string's left¦ 0:_Z1fi ¦ int f(std::string a) {} ¦ -1
            perhaps an alias    ¦ 0:_Z1fi ¦ |int f(Count a) {} ¦ 1
            only its prototype  ¦ 0:_Z1fv ¦ int f(); ¦ -1
            deleted member      ¦ 0:_ZN1A1fEv ¦ int B::f() {} ¦ -1
            tests               ¦ 0:_ZN8A_B_Test8TestBodyEv 1:_ZN8A_C_Test8TestBodyEv ¦ TEST(A, C) {}|TEST(A, B) {} ¦ 1 0
            deleted test        ¦ 0:_ZN8A_B_Test8TestBodyEv ¦ TEST(A, C) {} ¦ -1
            lambda, by distance ¦ 0:_Z1gv 1:_ZZ1gvENK3$_0clEv ¦ |int g() {|a([] {});|} ¦ 1 2
            lambda, in doubt    ¦ 0:_Z1gv 1:_ZZ1gvENK3$_0clEv 3:_Z1hv ¦ int g() {|a([] {});|b([] {});|}|int h() {} ¦ 0 -1 4
            implicit member     ¦ 0:_ZN1AD2Ev ¦ |struct A {|}; ¦ 1
            twin in a branch    ¦ 0:g 4:f ¦ |int g() {}|#if A|int f() {}|#else|int f() {}|#endif ¦ 1 5
            """)
    void finds(String what, String compiled, String text, String expected) {
        List<CompiledLine> lines = Stream.of(compiled.split(" "))
                .map(function -> function.split(":"))
                .map(parts ->
                        new CompiledLine(Integer.parseInt(parts[0]), Demangler.baseName(parts[1]), List.of(parts[1])))
                .toList();
        SourceOutline outline = SourceOutline.of(SourceText.of(text.replace('|', '\n')), Language.CPP);

        assertThat(IntStream.of(new FunctionFinder(outline).find(lines)).mapToObj(String::valueOf))
                .containsExactly(expected.split(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"shapes.cpp", "shapes.c", "shapes.m", "shapes.rs"})
    void findsNearlyEveryShapeAndMisplacesNone(String file) {
        Shapes shapes = Shapes.read(file, "\n");
        Map<Integer, List<Shapes.Function>> byLine =
                new TreeMap<>(shapes.functions().stream().collect(Collectors.groupingBy(Shapes.Function::line)));
        List<CompiledLine> lines = byLine.values().stream()
                .map(functions -> new CompiledLine(
                        functions.get(0).line(),
                        functions.get(0).name(),
                        functions.stream().map(Shapes.Function::symbol).toList()))
                .toList();
        SourceText moved = shapes.text().edit(0, 0, 0, 0, "\n\n\n");

        int[] found = new FunctionFinder(SourceOutline.of(moved, shapes.language())).find(lines);

        List<CompiledLine> dropped = new ArrayList<>();
        for (int i = 0; i < found.length; i++) {
            assertThat(found[i]).as("%s", lines.get(i)).isIn(-1, lines.get(i).line() + 3);
            if (found[i] < 0) {
                dropped.add(lines.get(i));
            }
        }
        assertThat(dropped).hasSizeLessThanOrEqualTo(lines.size() / 20);
        assertThat(SwappedOverloads.areIn(shapes.outline(), lines)).isFalse();
    }
}
