package dev.sledlens.program;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.TemplateArguments;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import org.jspecify.annotations.Nullable;

/**
 * What one unit has of a source function: a compiled copy, or inlined ones.
 *
 * @param identity the same for one source function or template instance in every unit
 * @param holders the addresses of the linked functions that hold its inlined copies
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too many to box.
record Sighting(
        int line,
        long identity,
        String baseName,
        @Nullable Subprogram entry,
        @Nullable Definition copy,
        long[] holders) {

    static Sighting of(int line, Subprogram entry, @Nullable Definition copy, long[] holders, NameReader names) {
        String name = names.name(entry);
        String symbol = names.symbol(entry);
        return new Sighting(line, identity(symbol), baseName(name, symbol), entry, copy, holders);
    }

    static Sighting ofSymbol(int line, String symbol, Definition copy) {
        return new Sighting(line, identity(symbol), Demangler.baseName(symbol), copy.entry(), copy, new long[0]);
    }

    /** A hash that ignores which variant of a constructor or destructor, or which clone, a symbol names. */
    static long identity(String symbol) {
        long hash = 0;
        // Rust's older mangling has ".." inside its names.
        int suffix = symbol.indexOf('.', symbol.lastIndexOf("..") + 2);
        for (int i = 0; i < (suffix < 0 ? symbol.length() : suffix); i++) {
            char c = symbol.charAt(i);
            boolean variant = i > 0 && c >= '0' && c <= '5' && isVariantAt(symbol, i);
            hash = (hash ^ (variant ? 0 : c)) * 0x100_0000_01b3L + 1;
        }
        return hash;
    }

    private static boolean isVariantAt(String symbol, int digit) {
        char before = symbol.charAt(digit - 1);
        return (before == 'C' || before == 'D')
                && digit + 1 < symbol.length()
                && "EIB".indexOf(symbol.charAt(digit + 1)) >= 0;
    }

    private static String baseName(String name, String symbol) {
        if (name.startsWith("{")) {
            // A tuple struct or variant that Rust code passes as a function has its name only in the symbol.
            return name.startsWith("{constructor") ? Demangler.baseName(symbol) : "{closure}";
        }
        if (name.isEmpty() || name.startsWith("operator") || name.startsWith("[", 1)) {
            String base = Demangler.baseName(symbol);
            // Some symbols do not demangle, such as that of a lambda in a generic lambda.
            return name.startsWith("operator") && !base.startsWith("operator")
                    ? TemplateArguments.removedFrom(name)
                    : base;
        }
        int end = 0;
        while (end < name.length() && name.charAt(end) != '<' && name.charAt(end) != '.') {
            end++;
        }
        return name.substring(0, end);
    }
}
