package dev.sledlens.functions;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FunctionPatternTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            parse                           | parse                           | true
            parse                           | parse.isra.0                    | true
            parse(int)                      | parse                           | true
            parse                           | parse_order                     | false
            parse                           | Parse                           | false
            parse_*                         | parse_order                     | true
            pars?                           | parse                           | true
            parse                           | _Z5parsei                       | true
            ::parse                         | _Z5parsei                       | true
            parse( int )                    | _Z5parsei                       | true
            parse(long)                     | _Z5parsei                       | false
            parse(void)                     | _Z5parsev                       | true
            parse(*)                        | _Z5parseii                      | true
            parse(int, *)                   | _Z5parseii                      | true
            parse(char*)                    | _Z5parsePc                      | true
            parse(char*)                    | _Z5parsePPc                     | false
            parse(const char *)             | _Z5parsePKc                     | true
            parse(char*)                    | _Z5parsePKc                     | false
            *Order*                         | _Z5match5Order                  | false
            _Z5parsei                       | _Z5parsei                       | true
            _Z5parse*                       | _Z5parseii                      | true
            _ZN4BookC1Ev                    | _ZN4BookC2Ev                    | true
            size                            | _ZNK4Book4sizeEv                | false
            Book::size                      | _ZNK4Book4sizeEv                | true
            Book::size()                    | _ZNK4Book4sizeEv                | true
            Book::size() const              | _ZNK4Book4sizeEv                | true
            Book::size() const              | _ZN4Book4sizeEv                 | false
            Book::*                         | _ZN4BookD2Ev                    | true
            Book::~Book                     | _ZN4BookD0Ev                    | true
            Book::operator()                | _ZN4BookclEi                    | true
            Book::operator[]                | _ZN4BookixEi                    | true
            Book::operator*                 | _ZN4BookdeEv                    | true
            Book::operator*                 | _ZN4BookixEi                    | false
            Book::operator<                 | _ZN4BookltEi                    | true
            Book::*                         | _ZZN4Book4sizeEvENKUlvE_clEv    | false
            Page::title(int)                | _ZN4Page5titleB5cxx11Ei         | true
            Stack::push                     | _ZN5StackIiE4pushEi             | true
            Stack<int>::push(int)           | _ZN5StackIiE4pushEi             | true
            Stack<long>::push               | _ZN5StackIiE4pushEi             | false
            Stack<*>::push                  | _ZN5StackIiE4pushEi             | true
            twice                           | _Z5twiceIiET_S0_                | true
            twice<int>(int)                 | _Z5twiceIiET_S0_                | true
            int twice<int>(int)             | _Z5twiceIiET_S0_                | true
            helper                          | _ZN12_GLOBAL__N_16helperEv      | true
            (anonymous namespace)::helper() | _ZN12_GLOBAL__N_16helperEv      | true
            std::vector::clear              | _ZNSt6vectorIiSaIiEE5clearEv    | true
            shop::total                     | _ZN4shop5total17h0123456789abcdefE | true
            shop::Cart::add                 | _RNvMCs1_4shopNtCs1_4shop4Cart3add | true
            """)
    void namesAFunctionAsAWhole(String pattern, String symbol, boolean matches) {
        assertThat(new FunctionPattern(pattern).matches(symbol)).isEqualTo(matches);
    }
}
