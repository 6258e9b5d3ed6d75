package dev.sledlens.functions;

import dev.sledlens.demangle.Demangler;
import dev.sledlens.demangle.TemplateArguments;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import org.jspecify.annotations.Nullable;

/**
 * What one unit has of a source function: a compiled copy, or inlined ones.
 *
 * @param nameHash the same for one source function or template instance in every unit
 * @param entryName the linkage name in its debug entry, from which {@code symbol} differs if there are only line tables
 * @param holders the addresses of the linked functions that hold its inlined copies
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and too many to box.
record FunctionOccurrence(
        LinkedUnit unit,
        SourceLine place,
        String symbol,
        long nameHash,
        String baseName,
        String entryName,
        @Nullable Subprogram entry,
        @Nullable FunctionCopy copy,
        long[] holders) {

    static FunctionOccurrence ofEntry(
            LinkedUnit unit,
            SourceLine place,
            Subprogram entry,
            @Nullable FunctionCopy copy,
            long[] holders,
            NameReader names) {
        String name = names.name(entry);
        String symbol = names.symbol(entry);
        return new FunctionOccurrence(
                unit, place, symbol, LinkageNames.hash(symbol), baseName(name, symbol), symbol, entry, copy, holders);
    }

    static FunctionOccurrence ofSymbol(SourceLine place, String symbol, FunctionCopy copy, NameReader names) {
        Subprogram entry = copy.entry();
        return new FunctionOccurrence(
                copy.unit(),
                place,
                symbol,
                LinkageNames.hash(symbol),
                Demangler.baseName(symbol),
                entry == null ? "" : names.symbol(entry),
                entry,
                copy,
                new long[0]);
    }

    /** {@code code} is the copy that the binary has, which may be another unit's. */
    DebugReference debugReference(@Nullable FunctionCopy code) {
        return code == null
                ? new DebugReference(unit.index, -1, true, entryName)
                : new DebugReference(code.unit().index, code.subprogram(), code.exact(), entryName);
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
