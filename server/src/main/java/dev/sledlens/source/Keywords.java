package dev.sledlens.source;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The keywords and naming conventions of the C family, as far as finding functions needs them. */
final class Keywords {
    static final Set<String> RAW_STRING_PREFIXES = setOf("R u8R uR UR LR");

    /** Keywords that a statement or an expression follows. */
    static final Set<String> STATEMENTS =
            setOf("if else for while do switch case catch return goto throw co_return co_yield co_await sizeof"
                    + " __except __if_exists");

    /** Keywords that take parentheses inside a declaration. */
    static final Set<String> SPECIFIERS = setOf(
            "__attribute__ __attribute __declspec alignas _Alignas decltype typeof __typeof __typeof__ noexcept"
                    + " explicit requires asm __asm __asm__ _Atomic _BitInt _Pragma __pragma static_assert _Static_assert");

    static final Set<String> FUNDAMENTAL_TYPES =
            setOf("void bool char short int long float double signed unsigned auto wchar_t");

    /** Keywords that precede a type's name. */
    static final Set<String> TYPE_PREFIXES = setOf("const volatile struct class union enum typename register");

    /** Keywords that may stand between the parameters and the body. */
    static final Set<String> QUALIFIERS =
            setOf("const volatile noexcept throw override final try __attribute__ __attribute asm __asm __asm__");

    /** Keywords of C++ that a C function may be named after. */
    static final Set<String> NAMES_IN_C = setOf("namespace template using class typename virtual friend throw catch");

    private static final Set<String> OTHER_KEYWORDS =
            setOf("namespace template typedef using extern static inline constexpr consteval virtual friend");

    private Keywords() {}

    static boolean isKeyword(String word) {
        return STATEMENTS.contains(word)
                || SPECIFIERS.contains(word)
                || FUNDAMENTAL_TYPES.contains(word)
                || TYPE_PREFIXES.contains(word)
                || OTHER_KEYWORDS.contains(word);
    }

    /** The words of a fundamental type in one spelling, so that "unsigned" is "unsigned int". Empty for another type. */
    static Set<String> fundamentalType(List<String> words) {
        Set<String> type = new HashSet<>(words);
        type.removeIf(word -> !FUNDAMENTAL_TYPES.contains(word) && !word.matches("char(8|16|32)_t"));
        if (type.contains("auto")) {
            return Set.of();
        }
        if (Collections.frequency(words, "long") == 2) {
            type.add("long long");
        }
        if (!type.isEmpty() && !type.contains("char") && !type.contains("double")) {
            type.remove("signed");
            type.add("int");
        }
        return type;
    }

    /** Whether a word is written like a macro: in capitals, and longer than a template parameter such as "T1". */
    static boolean isMacro(String word) {
        boolean capital = false;
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c >= 'A' && c <= 'Z') {
                capital = true;
            } else if (c != '_' && (c < '0' || c > '9')) {
                return false;
            }
        }
        return capital && word.length() > 2;
    }

    /** A macro, or a name that is reserved for the compiler and its library. */
    static boolean isAnnotation(String word) {
        return isMacro(word)
                || word.startsWith("__")
                || (word.length() > 1 && word.charAt(0) == '_' && Character.isUpperCase(word.charAt(1)));
    }

    private static Set<String> setOf(String words) {
        return Set.of(words.split(" "));
    }
}
