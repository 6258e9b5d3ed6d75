package dev.sledlens.demangle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TemplateArgumentsTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            Stack<int>::push(int)                 | Stack::push(int)
            Map<A<int>, B>::find<C>(D<C> const&)  | Map::find(D const&)
            Box<fn() -> u8>::get                  | Box::get
            Set<int>::operator<(Set<int>)         | Set::operator<(Set)
            operator<<int>                        | operator<
            operator<<<int>                       | operator<<
            operator<<(Out&, Set<int>)            | operator<<(Out&, Set)
            operator<<=<int>                      | operator<<=
            operator<=><int>                      | operator<=>
            operator>><int>                       | operator>>
            operator<<                            | operator<<
            operator()<Set<int> >                 | operator()
            """)
    void onlyTheArgumentsGo(String name, String rest) {
        assertThat(TemplateArguments.removedFrom(name)).isEqualTo(rest);
    }
}
