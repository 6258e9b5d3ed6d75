package dev.sledlens.demangle;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShortNameTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            textBlock =
                    """
            parse_order(char const*, Order*, unsigned long, unsigned long) | parse_order(char const*, Order*, unsigned long, unsigned long)
            Book<Order, 64>::add(Order const&) | Book<Order, 64>::add(Order const&)
            std::vector<int, std::allocator<int>>::size() const | std::vector<…>::size() const
            void std::sort<std::deque<int>::iterator>(std::deque<int>::iterator, std::deque<int>::iterator) | std::sort<…>(…)
            std::pair<int, int> (anonymous namespace)::twice<int>(int) | (anonymous namespace)::twice<int>(int)
            shop::Book::operator<<(int) | shop::Book::operator<<(int)
            bool operator<<Order>(Order, Order) | operator<<Order>(Order, Order)
            shop::Book::operator char*<char>() | shop::Book::operator char*<char>()
            <names::Stack<u8, 2> as core::ops::drop::Drop>::drop | Stack<u8, 2>::drop
            <alloc::vec::Vec<alloc::string::String>>::push | Vec<String>::push
            core::ptr::drop_in_place::<names::Stack<u8, 2>> | core::ptr::drop_in_place::<…>
            </script> | </script>
            < | <
            """)
    void shortensOnlyTemplatesAndRustMethods(String name, String expected) {
        assertThat(ShortName.of(name)).isEqualTo(expected);
    }
}
