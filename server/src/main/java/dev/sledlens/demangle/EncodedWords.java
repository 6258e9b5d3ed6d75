package dev.sledlens.demangle;

/** The words that demangling adds to a name, as against those that it copies from the symbol. */
final class EncodedWords {
    private static final String WORDS = String.join(
            " ",
            "void wchar_t bool signed unsigned short int long __int128 float double __float128 decimal32 decimal64",
            "decimal128 half char8_t char16_t char32_t auto decltype nullptr_t bfloat16_t _accum _fract _sat _bitint",
            "complex imaginary pixel vector struct union enum const volatile restrict id",
            "std allocator basic_string basic_istream basic_ostream basic_iostream char_traits",
            "operator new delete co_await anonymous namespace abi friend this block literal typename template",
            "requires noexcept throw enable_if sizeof alignof typeid true false at offset ull nanf nanl inff infl",
            "const_cast dynamic_cast reinterpret_cast static_cast",
            "vtable vtt for typeinfo name parameter object thread local wrapper routine initialization construction",
            "in covariant return thunk to non virtual guard variable reference temporary initializer module",
            "invocation function",
            "i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 str as mut dyn fn unsafe extern closure shim");

    /** Words that a number may follow directly. */
    private static final String NUMBERED = "lambda unnamed _float fp tt n z ";

    /** What numbers, their type suffixes and hexadecimal floating-point literals are made of. */
    private static final String NUMBER_LETTERS = "0123456789abcdefxpul";

    private EncodedWords() {}

    static boolean includes(String word) {
        int stemLength = word.length();
        while (stemLength > 0 && SymbolReader.isDigit(word.charAt(stemLength - 1))) {
            stemLength--;
        }
        return WORDS.contains(word)
                || NUMBERED.contains(word)
                || NUMBERED.contains(word.substring(0, stemLength).concat(" "))
                || isPartOfNumber(word)
                // Rust's lifetimes are named by single letters.
                || word.length() == 1;
    }

    private static boolean isPartOfNumber(String word) {
        boolean hasDigit = false;
        for (int i = 0; i < word.length(); i++) {
            if (NUMBER_LETTERS.indexOf(word.charAt(i)) < 0) {
                return false;
            }
            hasDigit |= SymbolReader.isDigit(word.charAt(i));
        }
        return hasDigit;
    }
}
