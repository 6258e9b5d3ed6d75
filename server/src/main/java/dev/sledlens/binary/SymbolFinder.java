package dev.sledlens.binary;

import java.util.List;
import java.util.function.Function;

/** Finds the symbols of an ELF file by how their names start. A call scans a table, unless it repeats the last. */
public interface SymbolFinder {
    /** Among the symbols that the loader sees, which are few. */
    List<NamedSymbol> dynamic(List<String> prefixes);

    /** In the fullest table that the file has. */
    List<NamedSymbol> all(List<String> prefixes);

    /** The relocations against such symbols: all of an object file's, and the loader's in a linked file. */
    List<SymbolReference> references(List<String> prefixes);

    /** Searches several files as one, such as the members of an archive. */
    record Joined(List<SymbolFinder> parts) implements SymbolFinder {
        @Override
        public List<NamedSymbol> dynamic(List<String> prefixes) {
            return join(part -> part.dynamic(prefixes));
        }

        @Override
        public List<NamedSymbol> all(List<String> prefixes) {
            return join(part -> part.all(prefixes));
        }

        @Override
        public List<SymbolReference> references(List<String> prefixes) {
            return join(part -> part.references(prefixes));
        }

        private <T> List<T> join(Function<SymbolFinder, List<T>> search) {
            return parts.stream().flatMap(part -> search.apply(part).stream()).toList();
        }
    }
}
